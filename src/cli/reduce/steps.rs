//! The flags that set each step of a reduction.

use crate::cli::numbers;
use crate::study::terms::{Rule, Thresholds};

#[derive(clap::Args)]
#[command(next_help_heading = "Steps")]
pub struct StepArgs {
    /// Switch these steps off
    #[arg(long, value_name = "STEP,STEP", value_delimiter = ',')]
    skip: Vec<Rule>,
    /// common: drop a term whose maximum count is under this...
    #[arg(long, value_name = "N", default_value_t = 65)]
    common_max: u64,
    /// ...while it is in this share of the documents or more
    #[arg(long, value_name = "SHARE", default_value_t = 0.8, value_parser = numbers::share)]
    common_share: f64,
    /// even: drop a term whose mean and median over all documents differ by this or less...
    #[arg(long, value_name = "X", default_value_t = 4.0, value_parser = numbers::not_negative)]
    even_gap: f64,
    /// ...while it is in this share of the documents or more
    #[arg(long, value_name = "SHARE", default_value_t = 0.6, value_parser = numbers::share)]
    even_share: f64,
    /// faint: drop a term whose maximum count is under this
    #[arg(long, value_name = "N", default_value_t = 18)]
    faint_max: u64,
    /// List for review the other terms whose maximum count is under this
    #[arg(long, value_name = "N", default_value_t = 24)]
    review_max: u64,
    /// rare: drop a term found in under this share of the documents
    #[arg(long, value_name = "SHARE", default_value_t = 0.1, value_parser = numbers::share)]
    rare_share: f64,
    /// frequent: drop a term found in over this share of the documents
    #[arg(long, value_name = "SHARE", default_value_t = 0.8, value_parser = numbers::share)]
    frequent_share: f64,
    /// top: keep only the N terms with the highest totals
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
}

impl From<StepArgs> for Thresholds {
    fn from(args: StepArgs) -> Self {
        Self {
            skip: args.skip,
            common_max: args.common_max,
            common_share: args.common_share,
            even_gap: args.even_gap,
            even_share: args.even_share,
            faint_max: args.faint_max,
            review_max: args.review_max,
            rare_share: args.rare_share,
            frequent_share: args.frequent_share,
            top: args.top,
        }
    }
}
