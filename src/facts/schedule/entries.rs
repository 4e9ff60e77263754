//! Gives each moment of a document the event that is said to happen then.

use super::labels::{self, Event, UNTIL};
use super::moments::{self, Moment, is_link};
use super::spellings::{day, is_stamp};
use crate::facts::ballot::earliness;
use crate::facts::phrases::Passage;
use crate::facts::tokens::Tokens;
use crate::values::DateTime;

const MAX_LABEL: usize = 45;

pub struct Entry {
    pub event: Event,
    pub when: DateTime,
    pub passage: Passage,
    pub weight: f32,
}

impl Entry {
    fn new(moment: &Moment, event: Event, trust: f32) -> Self {
        let weight = trust * earliness(moment.label_end);
        Self { event, when: moment.when, passage: moment.passage.clone(), weight }
    }
}

pub fn find(tokens: &Tokens, within: Passage) -> Vec<Entry> {
    let moments = moments::find(tokens, within);
    let (mut entries, mut index) = (Vec::<Entry>::new(), 0);
    while let Some(moment) = moments.get(index) {
        let after = index.checked_sub(1).map_or(0, |before| reach(&moments[before], moment));
        let gap = after.min(moment.label_end)..moment.label_end;
        let stack = &moments[index..index + stack_height(tokens, &moments[index..])];
        let above = gap.start.max(gap.end.saturating_sub(100))..gap.end;
        let events = if stack.len() > 1 { labels::stacked(tokens, above) } else { Vec::new() };
        if events.len() > 1 {
            // But for a heading above them, labels and values must be as many.
            let is_heading =
                |extra: &usize| *extra == 0 || *extra == 1 && events[0] != Event::ProposalsStart;
            if let Some(extra) = events.len().checked_sub(stack.len()).filter(is_heading) {
                let pairs = stack.iter().zip(&events[extra..]);
                entries.extend(pairs.map(|(moment, &event)| Entry::new(moment, event, 1.0)));
            }
            index += stack.len();
        } else {
            let previous = entries.last_mut().filter(|_| gap.len() <= 30);
            let mut entry = single(tokens, moment, &gap, previous);
            if moment.is_split && is_day_of_other(&entries, moment) {
                entry.event = Event::Other;
            }
            entries.push(entry);
            index += 1;
        }
    }
    entries
}

/// Whether the day that a lone time would take is that of something else. Its own is then missing.
fn is_day_of_other(entries: &[Entry], moment: &Moment) -> bool {
    let same_day = entries.iter().rev().take(4).take_while(|it| day(it.when) == day(moment.when));
    same_day.last().is_some_and(|first| matches!(first.event, Event::Other | Event::ProposalsStart))
}

/// `gap` is the text since the last moment. If this one ends a period, `previous` is its start.
fn single(tokens: &Tokens, moment: &Moment, gap: &Passage, previous: Option<&mut Entry>) -> Entry {
    let label = tokens.before(moment.label_end, label_reach(tokens, moment).min(gap.len()));
    let is_loose =
        moment.when.time.is_none() && !tokens.holds(&label, &["data|dia|sessao|abertura"]);
    let opens_period = tokens.is(moment.passage.end, "a|ate")
        || tokens.holds(&tokens.before(moment.label_end, 3), &["entre", "de :"]);
    let is_dateline = moment.when.time.is_none()
        && tokens.word(label.end.wrapping_sub(1)) == ","
        && tokens.is_capitalised(label.end.wrapping_sub(2));
    let event = match (labels::event_of(tokens, &label), previous) {
        // "Vila Serena, 3 de março de 2027".
        _ if is_dateline && !tokens.is(label.end.wrapping_sub(2), "feira") => Event::Other,
        (Some(Event::Proposals), _) if opens_period => Event::ProposalsStart,
        // "Pesquisa realizada em 4 de março".
        (Some(Event::Session), _) if is_loose => Event::Other,
        (Some(event), _) => event,
        (None, Some(previous)) if ends_period(tokens, gap, previous, moment) => {
            match previous.event {
                Event::Proposals | Event::ProposalsStart | Event::ProposalsEnd => {
                    previous.event = Event::ProposalsStart;
                    Event::ProposalsEnd
                }
                _ => Event::Other,
            }
        }
        // The time of the day before it.
        (None, Some(previous)) if previous.when == day(moment.when) => previous.event,
        _ => return Entry::new(moment, unlabelled(tokens, &label, gap, moment), 0.6),
    };
    Entry::new(moment, event, 1.0)
}

/// A sentence may say what happens long before it says when. A bare figure, which may be a
/// printout's stamp, or a time far from its day goes by what stands just before it.
fn label_reach(tokens: &Tokens, moment: &Moment) -> usize {
    let is_introduced =
        tokens.is(moment.label_end.wrapping_sub(1), "as|das|dia|dias|em|ate|de|a|:|o|(");
    if is_introduced && !moment.is_split { MAX_LABEL } else { 14 }
}

/// Where the text after `before` starts, on the way to `next`, which may share its day.
fn reach(before: &Moment, next: &Moment) -> usize {
    if before.passage.end <= next.label_end { before.passage.end } else { before.label_end + 1 }
}

fn ends_period(tokens: &Tokens, gap: &Passage, previous: &Entry, moment: &Moment) -> bool {
    let has_day_only = previous.when == day(moment.when) && moment.when.time.is_some();
    let is_joined = is_link(tokens, gap.clone()) || gap.len() < 8;
    let is_range = is_joined && tokens.holds(gap, &["a|as|ao|-"]) && !has_day_only;
    previous.when < moment.when && (is_range || tokens.holds(gap, &[UNTIL]))
}

/// How many moments stand one under the other with no label between them.
fn stack_height(tokens: &Tokens, moments: &[Moment]) -> usize {
    let follows = |pair: &[Moment]| {
        let gap = pair[0].passage.end..pair[1].passage.start;
        let is_period = gap.len() <= 3
            && !gap.clone().any(|at| tokens.opens_line(at))
            && tokens.holds(&gap, &["a|ate"]);
        gap.start <= gap.end && !is_period && is_link(tokens, gap)
    };
    1 + moments.windows(2).take(8).take_while(|pair| follows(pair)).count()
}

/// A moment with no cue before it may have one after it, or in the heading above.
fn unlabelled(tokens: &Tokens, label: &Passage, gap: &Passage, moment: &Moment) -> Event {
    let (is_timed, is_until) = (moment.when.time.is_some(), tokens.holds(label, &["ate"]));
    let last_words = label.end.saturating_sub(6).max(label.start)..label.end;
    let is_field = tokens.holds(&last_words, &["data|dia|horario|hora"]);
    let heading = gap.start.max(label.start.saturating_sub(20))..label.start;
    // A cover's bare "Data:" and "Horário:".
    let is_bare =
        is_field && is_timed && tokens.holds(label, &["data|dia :", "data hora|horario :"]);
    let following = said_after(tokens, moment, is_until).filter(|_| is_timed || is_field);
    match following.or_else(|| labels::event_of(tokens, &heading).filter(|_| is_field)) {
        Some(Event::Proposals) if is_until => Event::ProposalsEnd,
        Some(event) => event,
        None if is_bare && !is_stamp(tokens, &moment.passage) => Event::Session,
        None => Event::Unlabelled,
    }
}

/// "Às 9h do dia 5, na sala 2, serão abertas as propostas".
fn said_after(tokens: &Tokens, moment: &Moment, is_until: bool) -> Option<Event> {
    let next = moment.passage.end;
    let opens_field = tokens.opens_line(next) && tokens.is_capitalised(next);
    let goes_on = tokens.is(next, ",|(") || tokens.is_word(next) && !opens_field;
    let cues = labels::cues(tokens, tokens.after(next, MAX_LABEL));
    let opens = cues.iter().any(|(_, event)| matches!(event, Event::Session | Event::Unsealing));
    match cues.first().filter(|_| goes_on && label_reach(tokens, moment) == MAX_LABEL)? {
        (_, Event::Proposals) if opens && !is_until => Some(Event::Session),
        (_, event) => Some(*event),
    }
}
