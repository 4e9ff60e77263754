//! The parts of a model as bincode. Formats 1 and 2 store them alike, so their fields never change.

use bincode::{BorrowDecode, Encode};
use ndarray::{Array1, Array2};

use super::layer::StoredLayer;
use super::{BundleError, List};
use crate::baselines::{self, Baseline};
use crate::features::{FrontCoded, Settings, Vectorizer, Vocabulary, WordLists};
use crate::model::base::feature_count;
use crate::model::{Algorithm, Area, Calibration, Classes, Dense, Model, Network, Scorer};

pub type Outcome<T> = Result<T, BundleError>;

pub const UNREADABLE: BundleError = BundleError::Corrupt("its contents cannot be decoded");
pub const BROKEN: BundleError = BundleError::Corrupt("its weights do not add up");
pub const NO_CLASSES: BundleError = BundleError::Corrupt("its areas do not add up");
/// No sound weight is larger.
pub const LARGEST: f32 = 1e6;

/// What is left of some bytes.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take<T: BorrowDecode<'a, ()>>(&mut self) -> Outcome<T> {
        let (value, length) =
            bincode::borrow_decode_from_slice(self.0, bincode::config::standard())
                .map_err(|_| UNREADABLE)?;
        self.0 = &self.0[length..];
        Ok(value)
    }

    pub fn finish(self) -> Outcome<()> {
        ensure(self.0.is_empty(), BundleError::Corrupt("it goes on after the model"))
    }
}

pub fn write(value: impl Encode, bytes: &mut Vec<u8>) {
    bincode::encode_into_std_write(value, bytes, bincode::config::standard())
        .expect("writing to memory cannot fail");
}

fn borrowed<T: Copy>(words: &[(String, T)]) -> List<(&str, T)> {
    List::from_iter(words.iter().map(|(word, value)| (word.as_str(), *value)))
}

fn owned<T>(words: List<(&str, T)>) -> Vec<(String, T)> {
    words.0.into_iter().map(|(word, value)| (word.to_owned(), value)).collect()
}

#[derive(Encode, BorrowDecode)]
struct StoredClasses<'a> {
    /// Id, name, group and sector.
    areas: List<[&'a str; 4]>,
    aliases: List<(&'a str, u32)>,
    rest: Option<u32>,
}

#[derive(Encode, BorrowDecode)]
struct StoredVectorizer<'a> {
    settings: Settings,
    stop_words: List<(&'a str, bool)>,
    boilerplate: List<(&'a str, u8)>,
    openings: List<&'a str>,
    documents: u32,
    /// The two parts of `FrontCoded`.
    terms: (&'a [u8], &'a [u8]),
    df: List<u32>,
}

/// Each layer after the first: its weights, input by input, and its biases.
type StoredDense = List<(List<f32>, List<f32>)>;

/// Writes the fields that every model has, in the order of `read_core`.
pub fn write_core(model: &Model, bytes: &mut Vec<u8>) {
    let Model { classes, vectorizer: Vectorizer { settings, word_lists, .. }, .. } = model;
    write((model.algorithm, &model.recipe, model.rows), bytes);
    let areas = classes.areas.iter().map(|area| [&*area.id, &area.name, &area.group, &area.sector]);
    let aliases = borrowed(&classes.aliases);
    write(StoredClasses { areas: areas.collect(), aliases, rest: classes.rest }, bytes);
    write(model.finds_objeto, bytes);

    let vocabulary = model.vectorizer.vocabulary();
    let terms = vocabulary.front_coded();
    let vectorizer = StoredVectorizer {
        settings: settings.clone(),
        stop_words: borrowed(word_lists.stop_words()),
        boilerplate: borrowed(word_lists.boilerplate()),
        openings: word_lists.openings().iter().map(String::as_str).collect(),
        documents: vocabulary.documents(),
        terms: (&terms.shared, &terms.suffixes),
        df: List(vocabulary.df().to_vec()),
    };
    write(vectorizer, bytes);
    match &model.scorer {
        Scorer::Network(Network { first, dense }) => {
            let layer = |layer: &Dense| {
                (layer.weights.iter().copied().collect(), List(layer.bias.to_vec()))
            };
            write(
                (StoredLayer::new(first), StoredDense::from_iter(dense.iter().map(layer))),
                bytes,
            );
        }
        Scorer::Baseline(baseline) => write(baseline, bytes),
    }
    write(&model.calibration, bytes);
}

/// A model with its areas, its vocabulary and the head that scores the areas.
#[cold]
pub fn read_core(reader: &mut Reader, format: u32) -> Outcome<Model> {
    let (algorithm, recipe, rows): (Algorithm, &str, u32) = reader.take()?;
    if !algorithm.is_network() && !baselines::AVAILABLE {
        return Err(BundleError::Unsupported { algorithm: algorithm.name() });
    }
    let classes = read_classes(reader.take()?)?;
    let finds_objeto = reader.take()?;
    let vectorizer = read_vectorizer(reader.take()?)?;
    let scorer = if algorithm.is_network() {
        Scorer::Network(read_network(reader, format)?)
    } else {
        Scorer::Baseline(reader.take::<Baseline>()?)
    };
    let calibration: Calibration = reader.take()?;
    let Calibration { sharpness, familiar, threshold } = calibration;
    ensure(
        moderate(&sharpness, 25.0) && moderate(&[threshold], 1.0) && familiar > 0.0,
        BundleError::Corrupt("its calibration is out of range"),
    )?;
    Ok(Model {
        format,
        algorithm,
        recipe: recipe.into(),
        rows,
        classes,
        finds_objeto,
        vectorizer,
        scorer,
        calibration,
        labels: None,
        second: None,
        base: None,
        least_score: None,
    })
}

#[cold]
fn read_classes(StoredClasses { areas, aliases, rest }: StoredClasses) -> Outcome<Classes> {
    let mut targets = aliases.iter().map(|alias| alias.1).chain(rest);
    ensure(areas.len() >= 2 && targets.all(|class| (class as usize) < areas.len()), NO_CLASSES)?;
    let area = |fields: &[&str; 4]| {
        let [id, name, group, sector] = fields.map(str::to_owned);
        Area { id, name, group, sector }
    };
    let areas = areas.iter().map(area).collect();
    Ok(Classes { areas, niches: Vec::new(), aliases: owned(aliases), rest })
}

#[cold]
fn read_vectorizer(stored: StoredVectorizer) -> Outcome<Vectorizer> {
    stored.settings.check().map_err(BundleError::Corrupt)?;
    let terms = FrontCoded { shared: stored.terms.0.into(), suffixes: stored.terms.1.into() };
    let vocabulary = Vocabulary::new(terms, stored.df.0, stored.documents)
        .ok_or(BundleError::Corrupt("its vocabulary does not add up"))?;
    let openings = stored.openings.0.into_iter().map(str::to_owned).collect();
    let word_lists = WordLists::new(owned(stored.stop_words), owned(stored.boilerplate), openings);
    Ok(Vectorizer::new(stored.settings, word_lists, vocabulary))
}

#[cold]
fn read_network(reader: &mut Reader, format: u32) -> Outcome<Network> {
    let first = reader.take::<StoredLayer>()?.restore(format)?;
    let (mut dense, mut width) = (Vec::new(), first.bias.len());
    for (List(weights), List(bias)) in reader.take::<StoredDense>()?.0 {
        ensure(moderate(&weights, LARGEST) && moderate(&bias, LARGEST), BROKEN)?;
        let weights = Array2::from_shape_vec((width, bias.len()), weights).map_err(|_| BROKEN)?;
        width = bias.len();
        dense.push(Dense { weights, bias: Array1::from_vec(bias) });
    }
    Ok(Network { first, dense })
}

/// The model, if its heads fit its vocabulary and its classes.
#[cold]
pub fn checked(model: Model) -> Outcome<Model> {
    let (terms, classes) = (model.vectorizer.vocabulary().len(), model.classes.areas.len());
    let labels = model.classes.label_count();
    let areas_fit = match &model.scorer {
        Scorer::Network(Network { first, dense }) => {
            let outputs = dense.last().map_or(first.bias.len(), |layer| layer.bias.len());
            first.terms() == terms && outputs == classes
        }
        Scorer::Baseline(baseline) => baseline.is_sound(terms, classes),
    };
    let labels_fit = model.labels.as_ref().map_or(labels == classes, |head| {
        let counts = [head.layer.bias.len(), head.statistics.sizes.len(), head.odds.offsets.len()];
        head.layer.terms() == terms && counts == [labels; 3]
    });
    let base_fits = model.base.as_ref().is_none_or(|base| {
        [base.layer.terms(), base.covered.len()] == [feature_count(&base.model); 2]
            && base.layer.bias.len() == classes
    });
    ensure(areas_fit && labels_fit && base_fits, BROKEN).map(|()| model)
}

pub fn ensure(holds: bool, otherwise: BundleError) -> Outcome<()> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Whether all are numbers, and none larger than `largest`.
pub fn moderate(values: &[f32], largest: f32) -> bool {
    values.iter().all(|value| value.abs() <= largest)
}
