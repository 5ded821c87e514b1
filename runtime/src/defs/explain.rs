//! Why a constraint refuses a value.

use super::{Constraint, Parts, Predicate, Subject};

/// A description or a value of more bytes than this would bury the point.
const LONGEST_PHRASE: usize = 100;

/// How near a value came to satisfying a predicate.
#[derive(Default)]
struct Miss {
    /// How many tests it passed on the way.
    progress: usize,
    /// What is wrong, if that can be said better than by the enclosing constraint's description.
    sentence: Option<String>,
    /// The innermost constraint outside the base library, as its name and source.
    culprit: Option<(&'static str, &'static str)>,
}

impl<T: Subject> Constraint<T> {
    /// Says how a refused value comes closest to being accepted, and names the constraint that stands in the way.
    pub fn explain(&self, value: T) -> String {
        let miss = self.miss(value);
        let (name, source) = miss.culprit.unwrap_or((self.name, self.source));
        format!("{} ({name}, {source})", miss.sentence.unwrap_or_else(|| self.refusal(value)))
    }

    fn miss(&self, value: T) -> Miss {
        let miss = self.predicate.miss(value);
        let own = (!self.source.starts_with("opdef/")).then_some((self.name, self.source));
        Miss { culprit: miss.culprit.or(own), ..miss }
    }

    fn refusal(&self, value: T) -> String {
        let mut value = value.to_string();
        if value.len() > LONGEST_PHRASE {
            value.replace_range(value.floor_char_boundary(LONGEST_PHRASE).., "...");
        }
        match self.description.trim_start_matches("variadic of ") {
            words if (1..=LONGEST_PHRASE).contains(&words.len()) => format!("'{value}' is not {words}"),
            _ => format!("'{value}' is not accepted here"),
        }
    }
}

impl<T: Subject> Predicate<T> {
    fn miss(&self, value: T) -> Miss {
        match self {
            Self::Test(_, sentence) => Miss { sentence: sentence.map(|sentence| sentence(value)), ..Miss::default() },
            Self::Not(_) => Miss::default(),
            Self::Is(constraint) => constraint.miss(value),
            Self::All(all) => {
                let passed = all.iter().take_while(|predicate| predicate.holds(value)).count();
                let miss = all.get(passed).map(|predicate| predicate.miss(value)).unwrap_or_default();
                Miss { progress: miss.progress + all[..passed].iter().map(Self::depth).sum::<usize>(), ..miss }
            }
            Self::Any(any) => any.iter().map(|predicate| predicate.miss(value)).reduce(closer).unwrap_or_default(),
            Self::Types(noun, parts, constraint) => miss_in_parts(value, noun, *parts, constraint),
            Self::Attributes(noun, parts, constraint) => miss_in_parts(value, noun, *parts, constraint),
        }
    }

    /// How many tests a value that satisfies the predicate has passed, at least.
    fn depth(&self) -> usize {
        match self {
            Self::Test(..) | Self::Not(_) | Self::Types(..) | Self::Attributes(..) => 1,
            Self::Is(constraint) => constraint.predicate.depth(),
            Self::All(all) => all.iter().map(Self::depth).sum(),
            Self::Any(any) => any.iter().map(Self::depth).min().unwrap_or(0),
        }
    }
}

/// The alternative that got further. Where both got as far, only what they agree on is the cause.
fn closer(a: Miss, b: Miss) -> Miss {
    if a.progress != b.progress {
        return if a.progress > b.progress { a } else { b };
    }
    let sentence = a.sentence.filter(|sentence| Some(sentence) == b.sentence.as_ref());
    Miss { progress: a.progress, sentence, culprit: a.culprit.filter(|_| a.culprit == b.culprit) }
}

fn miss_in_parts<T, Part: Subject>(
    value: T,
    noun: &str,
    parts: Parts<T, Part>,
    constraint: &'static Constraint<Part>,
) -> Miss {
    let mut refused = None;
    parts(value, &mut |part| {
        refused = Some(part).filter(|&part| !constraint.accepts(part));
        refused.is_none()
    });
    let Some(part) = refused else { return Miss::default() };
    let miss = constraint.miss(part);
    let noun = noun.trim_start_matches("the ");
    let sentence = miss.sentence.unwrap_or_else(|| format!("the {noun} {}", constraint.refusal(part)));
    // The part's own tests do not count, so that a wrong length outranks a nearly right element.
    Miss { progress: 0, sentence: Some(sentence), culprit: miss.culprit }
}
