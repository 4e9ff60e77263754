/** The longest text that is classified, in UTF-16 units. */
export const MAX_TEXT_LENGTH = 10_000_000;
