use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::seeds::seeds;
use super::*;
use crate::train::{Example, Progress, Recipe, adapt, mlp, train};
use crate::{Classification, Classifier, Options};

static SHIPPED: LazyLock<Arc<Model>> = LazyLock::new(|| {
    Arc::new(Model::from_bundle(include_bytes!("../../../models/editais.crivo")).unwrap().0)
});

fn example(text: &str, label: &str) -> Example {
    Example { text: text.into(), label: label.into(), ..Example::default() }
}

/// Trained with no settings, stored and loaded again.
fn trained(examples: &[Example], base: BaseChoice) -> Classifier {
    let (model, _) =
        train(base, Recipe::default(), examples, &[], &mlp::Cpu, &Progress::SILENT).unwrap();
    Classifier::from_bytes(&model.to_bundle()).unwrap()
}

fn ask(classifier: &mut Classifier, text: &str) -> Classification {
    classifier.classify(text, &Options { explain: true, ..Options::default() }).unwrap()
}

fn pairs(opening: &str, goods: [(&str, [&str; 4]); 2]) -> Vec<Example> {
    let of = |(label, goods): (&str, [&str; 4])| {
        let texts = goods.into_iter().flat_map(|a| goods.map(|b| format!("{opening} {a}, {b}")));
        texts.map(|text| example(&text, label)).collect::<Vec<_>>()
    };
    goods.into_iter().flat_map(of).collect()
}

fn fleet_and_kitchen() -> Vec<Example> {
    let fleet = ("frota", ["pneus", "câmaras de ar", "amortecedores", "pastilhas de freio"]);
    pairs("Aquisição de", [fleet, ("cozinha", ["arroz", "feijão", "carne bovina", "leite"])])
}

#[test]
fn the_base_places_words_that_no_example_has_and_tells_what_is_outside() {
    let mut classifier = trained(&fleet_and_kitchen(), BaseChoice::IfItHelps(&SHIPPED));
    let unseen = ask(&mut classifier, "Aquisição de macarrão");
    assert_eq!((&*unseen.area, unseen.outside), ("cozinha", false));
    assert_eq!(unseen.evidence.unwrap().last().unwrap().start, 13);
    let other = ask(&mut classifier, "Aquisição de medicamentos para a farmácia básica");
    assert!(other.outside && other.review && other.notice);
}

#[test]
fn a_correction_brings_a_text_inside() {
    let text = "Aquisição de panelas e talheres";
    let mut classifier = trained(&fleet_and_kitchen(), BaseChoice::Always(&SHIPPED));
    assert!(ask(&mut classifier, text).outside);
    let (model, learnt) = adapt(&classifier.model, &mut [example(text, "cozinha")]).unwrap();
    let answer = ask(&mut Classifier::from_bytes(&model.to_bundle()).unwrap(), text);
    assert_eq!((learnt, &*answer.area, answer.outside), (1, "cozinha", false));
}

#[test]
fn niches_alone_make_categories() {
    let examples = [seeds(&SHIPPED, "pneus", "borracharia"), seeds(&SHIPPED, "paes", "padaria")];
    let mut classifier = trained(&examples.concat(), BaseChoice::Always(&SHIPPED));
    let bread = ask(&mut classifier, "Fornecimento de pão francês para a merenda escolar");
    assert_eq!((&*bread.area, bread.review), ("padaria", false));
    assert!(ask(&mut classifier, "Fornecimento de carne bovina para a merenda escolar").outside);
}

#[test]
fn another_language_gets_no_base_and_still_knows_what_is_outside() {
    let fruit = ("fruit", ["apples", "pears", "plums", "figs"]);
    let examples = pairs("these are the", [fruit, ("tools", ["saws", "nails", "files", "axes"])]);
    let mut classifier = trained(&examples, BaseChoice::IfItHelps(&SHIPPED));
    assert!(classifier.model.base.is_none());
    assert!(!ask(&mut classifier, "pears and figs").outside);
    assert!(ask(&mut classifier, "figs saws").outside);
}

#[test]
fn a_base_with_a_base_is_refused() {
    let (examples, recipe) = (fleet_and_kitchen(), Recipe::default());
    let built = trained(&examples, BaseChoice::Always(&SHIPPED)).model;
    let base = BaseChoice::Always(&built);
    let outcome = train(base, recipe, &examples, &[], &mlp::Cpu, &Progress::SILENT);
    assert!(matches!(outcome, Err(Error::NoBase(_))));
}

/// The text and one other column of a shared table.
fn shared(file: &str, column: &str) -> Vec<Example> {
    let table = std::fs::read_to_string(format!("../shared/{file}")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let place = rows.next().unwrap().iter().position(|name| *name == column).unwrap();
    rows.map(|cells| example(cells[0], cells[place])).collect()
}

/// The everyday notices of the training corpus, labelled by a column. `dev.tsv` only tests.
fn pncp_rows(column: &str) -> Vec<Example> {
    let [rows, sources] = [column, "source"].map(|column| shared("corpus/train.tsv", column));
    let rows = rows.into_iter().zip(sources).filter(|(_, source)| source.label == "pncp");
    rows.map(|(row, _)| row).collect()
}

/// `count` rows of each label, at random.
fn draw(rows: &[Example], count: usize, seed: u64) -> Vec<Example> {
    let (mut rows, mut taken) = (rows.to_vec(), HashMap::new());
    rows.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    rows.retain(|row| {
        *taken.entry(row.label.clone()).and_modify(|taken| *taken += 1).or_insert(1) <= count
    });
    rows
}

/// The share of rows whose answer passes, in percent.
fn share(
    model: &mut Classifier,
    rows: &[Example],
    passes: fn(&Example, Classification) -> bool,
) -> f32 {
    let answers = rows.iter().map(|row| (row, model.classify(&row.text, &Options::default())));
    let passed = answers.map(|(row, answer)| passes(row, answer.unwrap())).filter(|&passes| passes);
    100.0 * passed.count() as f32 / rows.len() as f32
}

/// The mean accuracy of five draws from `pool`.
fn accuracy(name: &str, pool: &[Example], count: usize, test: &[Example]) -> f32 {
    let mean = |base| {
        let of_draw = |seed| {
            let examples = draw(pool, count, seed);
            share(&mut trained(&examples, base), test, |row, it| it.area == row.label)
        };
        (1..=5).map(of_draw).sum::<f32>() / 5.0
    };
    let [with, without] = [BaseChoice::IfItHelps(&SHIPPED), BaseChoice::None].map(mean);
    println!("{name}, {count} each: {with:.1}% ({without:.1}% with no base)");
    with
}

/// The labels with most rows, the largest first.
fn largest(rows: &[Example]) -> Vec<String> {
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    rows.iter().for_each(|row| *sizes.entry(&row.label).or_default() += 1);
    let mut labels: Vec<_> = sizes.keys().map(|&label| label.to_owned()).collect();
    labels.sort_by_key(|label| std::cmp::Reverse(sizes[&**label]));
    labels
}

#[test]
#[ignore = "needs the shared corpus"]
fn a_few_examples_teach_the_sectors() {
    let sector = |row: Example| {
        let area = SHIPPED.classes.areas.iter().find(|area| area.id == row.label)?;
        (!area.sector.is_empty()).then(|| example(&row.text, &area.sector))
    };
    let [pool, test] = [pncp_rows("area"), shared("corpus/dev.tsv", "area")]
        .map(|rows| Vec::from_iter(rows.into_iter().filter_map(sector)));
    let [many, few] = [30, 10].map(|count| accuracy("Sectors", &pool, count, &test));
    assert!(many >= 93.0 && few >= 85.0);
}

#[test]
#[ignore = "needs the shared benchmarks"]
fn a_few_examples_teach_labels_that_people_gave() {
    let [mut pool, mut test] = ["train", "test"]
        .map(|part| shared(&format!("benchmarks/minas-gerais/{part}.tsv"), "label"));
    let labels = largest(&pool);
    for rows in [&mut pool, &mut test] {
        rows.retain(|row| labels[..30].contains(&row.label));
    }
    assert!(accuracy("Minas Gerais", &pool, 10, &test) >= 77.0);
}

#[test]
#[ignore = "needs the shared corpus"]
fn five_niches_leave_other_areas_outside() {
    let [by_area, by_niche] = ["area", "niches"].map(|column| shared("corpus/dev.tsv", column));
    let (mut pool, mut areas) = (pncp_rows("niches"), BTreeSet::new());
    let is_of_new_area = |id: &String| {
        SHIPPED.classes.niches.iter().any(|niche| niche.id == *id && areas.insert(&niche.area))
    };
    let five: Vec<_> = largest(&pool).into_iter().filter(is_of_new_area).take(5).collect();
    pool.retain(|row| five.contains(&row.label));
    let own: Vec<_> = by_niche.into_iter().filter(|row| five.contains(&row.label)).collect();
    let others: Vec<_> = by_area.into_iter().filter(|row| !areas.contains(&row.label)).collect();
    let (mut right, mut passed) = (0.0, 0.0);
    for examples in (1..=5).map(|seed| draw(&pool, 20, seed)) {
        let mut model = trained(&examples, BaseChoice::IfItHelps(&SHIPPED));
        right += share(&mut model, &own, |row, it| it.area == row.label && !it.review) / 5.0;
        passed += share(&mut model, &others, |_, it| !it.review) / 5.0;
    }
    println!("{five:?}: {right:.1}% right and unmarked; {passed:.1}% of other areas unmarked");
    assert!(right >= 85.0 && passed <= 2.0);
}
