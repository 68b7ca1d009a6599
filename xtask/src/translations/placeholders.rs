//! Checks Slint's `{}`, `{0}` and `{n}`, a format that gettext does not know.

use std::collections::BTreeSet;

use super::catalogue::{Catalogue, Message};

const COUNT: &str = "{n}";

pub fn faults(catalogue: &Catalogue) -> Vec<String> {
    catalogue.messages.iter().flat_map(faults_of).collect()
}

fn faults_of(Message { english, forms }: &Message) -> Vec<String> {
    let singular = placeholders(&english.text);
    let plural = english.plural.as_deref().map(placeholders);
    let mut allowed = singular.clone();
    if let Some(plural) = &plural {
        allowed.extend(plural.iter().cloned().chain([COUNT.to_owned()]));
    }

    let mut faults = Vec::new();
    for (place, form) in forms.iter().enumerate() {
        // The first of two forms may spell its number out. The first of Russian's three also serves 21.
        let is_singular = place == 0 && forms.len() == 2;
        let mut required = plural.as_ref().filter(|_| !is_singular).unwrap_or(&singular).clone();
        if is_singular {
            required.remove(COUNT);
        }
        let found = placeholders(form);
        let missing = required.difference(&found).map(|name| format!("lacks {name}"));
        let unknown = found.difference(&allowed).map(|name| format!("has an unknown {name}"));
        faults.extend(missing.chain(unknown).map(|fault| format!("{form:?}, for {english}, {fault}")));
    }
    faults
}

/// Each `{}` is given its number. A brace without its partner counts too, so that it is reported.
fn placeholders(text: &str) -> BTreeSet<String> {
    let text = text.replace("{{", "");
    let mut found = BTreeSet::new();
    let mut unnumbered = 0;
    for (place, piece) in text.split('{').enumerate() {
        let (name, rest) = match piece.split_once('}') {
            _ if place == 0 => (None, piece),
            Some(("", rest)) => {
                unnumbered += 1;
                (Some(format!("{{{}}}", unnumbered - 1)), rest)
            }
            Some((name, rest)) => (Some(format!("{{{name}}}")), rest),
            None => (Some("{".to_owned()), piece),
        };
        found.extend(name);
        if rest.replace("}}", "").contains('}') {
            found.insert("}".to_owned());
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::translations::catalogue::English;

    #[track_caller]
    fn check(english: &[&str], forms: &[&str], expected: &[&str]) {
        let plural = english.get(1).map(ToString::to_string);
        let english = English { context: None, text: english[0].into(), plural };
        let faults = faults_of(&Message { english, forms: forms.iter().map(ToString::to_string).collect() });
        assert_eq!(Vec::from_iter(faults.iter().filter_map(|fault| fault.rsplit(", ").next())), expected);
    }

    #[test]
    fn placeholders_may_move_but_not_go() {
        check(&["{} of {}"], &["{1}: {0} {{x}}"], &[]);
        check(&["{} of {}"], &["{}"], &["lacks {1}"]);
        check(&["{0}"], &["{0} {n}"], &["has an unknown {n}"]);
        check(&["{0}"], &["{0"], &["lacks {0}", "has an unknown {"]);
        check(&["{0}"], &["{0} 1}"], &["has an unknown }"]);
    }

    #[test]
    fn only_a_true_singular_may_leave_the_count_out() {
        let english = ["That mine is in {0}", "Those {n} are in {0}"];
        check(&english, &["Eine in {0}", "{n} in {0}"], &[]);
        check(&english, &["{n} in {0}", "Viele in {0}"], &["lacks {n}"]);
        check(&english, &["Мина в {0}", "{n} в {0}", "{n} в {0}"], &["lacks {n}"]);
        check(&english, &["{0}"], &["lacks {n}"]);
    }
}
