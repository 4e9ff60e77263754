//! Makes a recipe for each combination of the values given for some of its settings.

use std::str::FromStr;

use toml::{Table, Value};

use super::Error;
use crate::train::Recipe;

pub const DEFAULT: [&str; 3] =
    ["min_df=1,2", "max_df=0.25,0.5,0.75", "word_ngrams=[1,1],[1,2],[1,3]"];
const MOST_RECIPES: usize = 1_000;

/// A setting, such as `svm.c`, and the values to try for it.
#[derive(Clone)]
pub struct Choice {
    setting: String,
    values: Vec<Value>,
}

impl FromStr for Choice {
    type Err = &'static str;

    /// Values are as in TOML, but words need no quotes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "give a setting and its values, such as svm.c=0.3,1,3";
        let (setting, list) = text.split_once('=').ok_or(FORM)?;
        let values = match format!("[{list}]").parse() {
            Ok(Value::Array(values)) => values,
            _ => list.split(',').map(|word| word.trim().into()).collect(),
        };
        // The table's name may be left out for the settings that are most often tuned.
        let is_whole = setting.contains('.') || ["algorithm", "seed"].contains(&setting.trim());
        let setting = format!("{}{}", if is_whole { "" } else { "features." }, setting.trim());
        if values.is_empty() { Err(FORM) } else { Ok(Self { setting, values }) }
    }
}

/// Each combination's name and recipe. The last choice varies fastest.
pub fn recipes(base: &Recipe, grid: &[Choice]) -> Result<Vec<(String, Recipe)>, Error> {
    let count =
        grid.iter().fold(1, |count: usize, choice| count.saturating_mul(choice.values.len()));
    if count > MOST_RECIPES {
        return Err(Error::Grid(format!(
            "{count} combinations are over the limit of {MOST_RECIPES}"
        )));
    }
    let mut recipes = vec![(String::new(), base.clone())];
    for (place, Choice { setting, values }) in grid.iter().enumerate() {
        if grid[..place].iter().any(|earlier| earlier.setting == *setting) {
            return Err(Error::Grid(format!("{setting} is given twice")));
        }
        let short = setting.strip_prefix("features.").unwrap_or(setting);
        let mut longer = Vec::new();
        for (name, recipe) in &recipes {
            for value in values {
                let spelt = value.to_string().replace([' ', '"'], "");
                let recipe = with(recipe, setting, value)
                    .map_err(|why| Error::Grid(format!("{setting}={spelt}: {why}")))?;
                longer.push((format!("{name} {short}={spelt}").trim().to_owned(), recipe));
            }
        }
        recipes = longer;
    }
    Ok(recipes)
}

fn with(recipe: &Recipe, setting: &str, value: &Value) -> Result<Recipe, String> {
    let mut root = Table::try_from(recipe).map_err(|error| error.to_string())?;
    let mut path: Vec<&str> = setting.split('.').collect();
    let last = path.pop().unwrap_or_default();
    let mut table = &mut root;
    for name in path {
        let inner = table.get_mut(name).and_then(Value::as_table_mut);
        table = inner.ok_or_else(|| format!("a recipe has no table [{name}]"))?;
    }
    table.insert(last.to_owned(), value.clone());
    root.try_into().map_err(|error: toml::de::Error| error.message().trim().to_owned())
}
