//! A model as bincode: the only module that encodes or decodes it.
//!
//! Like values are stored together, which is what lets gzip do well on them.

use bincode::{BorrowDecode, Encode};
use ndarray::{Array1, Array2};

use super::network::Dense;
use super::sparse::{BytePlanes, SparseLayer};
use super::{
    Algorithm, Area, BundleError, Calibration, Classes, List, Model, Network, Scorer, SecondArea,
};
use crate::baselines::{self, Baseline};
use crate::features::{FrontCoded, Settings, Vectorizer, Vocabulary, WordLists};

const UNREADABLE: &str = "its contents cannot be decoded";
const BROKEN: &str = "its weights do not add up";

/// Format 1. Its fields and their order never change.
#[derive(Encode, BorrowDecode)]
struct Payload<'a, S> {
    algorithm: Algorithm,
    recipe: &'a str,
    rows: u32,
    /// Id, name, group and sector.
    areas: List<(&'a str, &'a str, &'a str, &'a str)>,
    aliases: List<(&'a str, u32)>,
    rest: Option<u32>,
    finds_objeto: bool,
    settings: Settings,
    stop_words: List<(&'a str, bool)>,
    boilerplate: List<(&'a str, u8)>,
    openings: List<&'a str>,
    documents: u32,
    /// The two parts of `FrontCoded`.
    terms: (&'a [u8], &'a [u8]),
    df: List<u32>,
    /// A `StoredNetwork` or a `Baseline`, as the algorithm says.
    scorer: S,
    calibration: Calibration,
    second: Option<StoredSecond>,
}

#[derive(Encode, BorrowDecode)]
struct StoredNetwork<'a> {
    /// For each term, how many weights it has in the first layer.
    counts: List<u32>,
    /// The two parts of `BytePlanes`.
    outputs: (&'a [u8], &'a [u8]),
    levels: (&'a [u8], &'a [u8]),
    step: f32,
    bias: List<f32>,
    /// Each further layer's weights, input by input, and its biases.
    dense: List<(List<f32>, List<f32>)>,
}

#[derive(Encode, BorrowDecode)]
struct StoredSecond {
    weights: [f32; SecondArea::PREDICTORS],
    pairs: List<(u32, u32, u32)>,
}

fn borrowed<T: Copy>(words: &[(String, T)]) -> List<(&str, T)> {
    List::from_iter(words.iter().map(|(word, value)| (word.as_str(), *value)))
}

fn owned<T>(words: List<(&str, T)>) -> Vec<(String, T)> {
    words.0.into_iter().map(|(word, value)| (word.to_owned(), value)).collect()
}

pub fn encode(model: &Model) -> Vec<u8> {
    match &model.scorer {
        Scorer::Network(network) => encode_with(model, StoredNetwork::new(network)),
        Scorer::Baseline(baseline) => encode_with(model, baseline),
    }
}

fn encode_with(model: &Model, scorer: impl Encode) -> Vec<u8> {
    let Model { classes, vectorizer, .. } = model;
    let vocabulary = vectorizer.vocabulary();
    let terms = vocabulary.front_coded();
    let payload = Payload {
        algorithm: model.algorithm,
        recipe: &model.recipe,
        rows: model.rows,
        areas: List::from_iter(
            classes.areas.iter().map(|area| (&*area.id, &*area.name, &*area.group, &*area.sector)),
        ),
        aliases: borrowed(&classes.aliases),
        rest: classes.rest,
        finds_objeto: model.finds_objeto,
        settings: vectorizer.settings.clone(),
        stop_words: borrowed(vectorizer.word_lists.stop_words()),
        boilerplate: borrowed(vectorizer.word_lists.boilerplate()),
        openings: List::from_iter(vectorizer.word_lists.openings().iter().map(String::as_str)),
        documents: vocabulary.documents(),
        terms: (&terms.shared, &terms.suffixes),
        df: List(vocabulary.df().to_vec()),
        scorer,
        calibration: model.calibration.clone(),
        second: (model.second.as_ref()).map(|second| StoredSecond {
            weights: second.weights,
            pairs: List(second.pairs.clone()),
        }),
    };
    bincode::encode_to_vec(payload, bincode::config::standard())
        .expect("writing to memory cannot fail")
}

/// Checks every length and index, so that no later use of the model can panic.
pub fn decode(bytes: &[u8]) -> Result<Model, BundleError> {
    let model = match bincode::decode_from_slice::<Algorithm, _>(bytes, bincode::config::standard())
    {
        Err(_) => Err(UNREADABLE),
        Ok((algorithm, _)) if algorithm.is_network() => {
            decode_with(bytes, StoredNetwork::into_scorer)
        }
        Ok((algorithm, _)) if !baselines::AVAILABLE => {
            return Err(BundleError::Unsupported { algorithm: algorithm.name() });
        }
        Ok(_) => decode_with(bytes, |baseline: Baseline, terms, classes| {
            ensure(baseline.is_sound(terms, classes), BROKEN).map(|()| Scorer::Baseline(baseline))
        }),
    };
    model.map_err(BundleError::Corrupt)
}

/// `check` makes a scorer of what was stored, given the numbers of terms and of classes.
fn decode_with<'a, S: BorrowDecode<'a, ()>>(
    bytes: &'a [u8],
    check: impl FnOnce(S, usize, usize) -> Result<Scorer, &'static str>,
) -> Result<Model, &'static str> {
    let (payload, read): (Payload<S>, _) =
        bincode::borrow_decode_from_slice(bytes, bincode::config::standard())
            .map_err(|_| UNREADABLE)?;
    ensure(read == bytes.len(), "it goes on after the model")?;
    payload.settings.check()?;
    let scorer = check(payload.scorer, payload.df.len(), payload.areas.len())?;
    let terms = FrontCoded { shared: payload.terms.0.into(), suffixes: payload.terms.1.into() };
    let vocabulary = Vocabulary::new(terms, payload.df.0, payload.documents)
        .ok_or("its vocabulary does not add up")?;

    let count = payload.areas.0.len();
    let mut targets = payload.aliases.0.iter().map(|alias| alias.1).chain(payload.rest);
    ensure(count >= 2 && targets.all(|class| (class as usize) < count), "its areas do not add up")?;
    let Calibration { sharpness, familiar, threshold } = payload.calibration;
    ensure(
        moderate(&sharpness, 25.0) && moderate(&[threshold], 1.0) && familiar > 0.0,
        "its calibration is out of range",
    )?;

    let area = |&(id, name, group, sector): &(&str, &str, &str, &str)| Area {
        id: id.into(),
        name: name.into(),
        group: group.into(),
        sector: sector.into(),
    };
    let openings = payload.openings.0.into_iter().map(str::to_owned).collect();
    let word_lists =
        WordLists::new(owned(payload.stop_words), owned(payload.boilerplate), openings);
    Ok(Model {
        algorithm: payload.algorithm,
        recipe: payload.recipe.into(),
        rows: payload.rows,
        classes: Classes {
            areas: payload.areas.0.iter().map(area).collect(),
            aliases: owned(payload.aliases),
            rest: payload.rest,
        },
        finds_objeto: payload.finds_objeto,
        vectorizer: Vectorizer::new(payload.settings, word_lists, vocabulary),
        scorer,
        calibration: payload.calibration,
        second: payload
            .second
            .map(|second| SecondArea { weights: second.weights, pairs: second.pairs.0 }),
    })
}

impl<'a> StoredNetwork<'a> {
    fn new(Network { first, dense }: &'a Network) -> Self {
        Self {
            counts: List::from_iter(first.starts.windows(2).map(|pair| pair[1] - pair[0])),
            outputs: (&first.outputs.low, &first.outputs.high),
            levels: (&first.levels.low, &first.levels.high),
            step: first.step,
            bias: List(first.bias.clone()),
            dense: List::from_iter(dense.iter().map(|layer| {
                (List::from_iter(layer.weights.iter().copied()), List(layer.bias.to_vec()))
            })),
        }
    }

    fn into_scorer(self, terms: usize, classes: usize) -> Result<Scorer, &'static str> {
        const LARGEST: f32 = 1e6;
        let List(bias) = &self.bias;
        let mut starts = Vec::with_capacity(self.counts.0.len() + 1);
        let end = self.counts.0.iter().try_fold(0u32, |start, &count| {
            starts.push(start);
            start.checked_add(count)
        });
        starts.push(end.ok_or(BROKEN)?);
        let [outputs, levels] = [self.outputs, self.levels]
            .map(|(low, high)| BytePlanes { low: low.into(), high: high.into() });
        let first = SparseLayer { starts, outputs, levels, step: self.step, bias: bias.clone() };
        ensure(self.counts.0.len() == terms && first.is_sound(), BROKEN)?;
        ensure(moderate(bias, LARGEST) && moderate(&[self.step], LARGEST), BROKEN)?;
        let (mut dense, mut width) = (Vec::new(), bias.len());
        for (List(weights), List(bias)) in &self.dense.0 {
            ensure(moderate(weights, LARGEST) && moderate(bias, LARGEST), BROKEN)?;
            let weights =
                Array2::from_shape_vec((width, bias.len()), weights.clone()).map_err(|_| BROKEN)?;
            dense.push(Dense { weights, bias: Array1::from_vec(bias.clone()) });
            width = bias.len();
        }
        ensure(width == classes, BROKEN)?;
        Ok(Scorer::Network(Network { first, dense }))
    }
}

fn ensure(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Whether all are numbers, and none larger than `largest`.
fn moderate(values: &[f32], largest: f32) -> bool {
    values.iter().all(|value| value.abs() <= largest)
}
