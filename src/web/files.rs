//! The readers and writers, as JavaScript calls them.
