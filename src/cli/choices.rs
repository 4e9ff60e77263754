//! The core's enums as the values of flags. Their names are those of a recipe.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::features::{Idf, TermValue};
use crate::model::Algorithm;
use crate::text::{Language, Stemming};

macro_rules! choices {
    ($type:ty: $($variant:ident $name:literal $($help:literal)?),+ $(,)?) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name)$(.help($help))?),+
                })
            }
        }
    };
}

choices!(Algorithm:
    Svm "svm" "One-vs-rest linear support vector machine",
    Mlp "mlp" "Neural network with ReLU hidden layers",
    KernelSvm "kernel-svm" "One-vs-rest support vector machine with a kernel (not for the browser)",
    Forest "forest" "Random forest (not for the browser)",
    C45rules "c45rules" "Readable rules, from a pruned decision tree (not for the browser)",
    Cn2 "cn2" "Readable rules, by beam search (not for the browser)",
);
choices!(Language: Portuguese "portuguese", Spanish "spanish", English "english");
choices!(Stemming:
    None "none",
    Plural "plural" "Only plurals become singulars",
    Snowball "snowball" "Suffixes are removed too",
);
choices!(TermValue:
    Binary "binary",
    Count "count",
    Frequency "frequency" "The count over the text's length in words, stop words left out",
    Log "log" "1 + ln count",
    Position "position" "1 / (1 + p / scale), where p is the content before the term's first occurrence",
);
choices!(Idf:
    None "none",
    Plain "plain" "ln(n / df)",
    Smooth "smooth" "ln((1 + n) / (1 + df)) + 1, as in scikit-learn",
);
