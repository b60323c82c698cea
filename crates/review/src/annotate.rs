//! Writing a review into a record, as comments and variations.

use records::{NodeId, Record};
use rules::Action;
use text::{Describe, Lang, tr};

use crate::{Mark, Review};

impl Review {
    /// Adds the summary, and each mark with its better moves and its line, to a record whose played
    /// line is the reviewed game. The record's own comments and variations stay, and a second time
    /// adds nothing.
    ///
    /// # Panics
    /// If the record is of another game.
    pub fn annotate(&self, record: &mut Record, lang: Lang) {
        assert_eq!(&record.game(), self.game());
        let path = [vec![NodeId::ROOT], record.path(record.played())].concat();
        if let Some(summary) = self.summary() {
            remark(record, NodeId::ROOT, &summary.describe(lang));
        }
        for mark in self.marks() {
            annotate_mark(record, &path, mark, lang);
        }
    }
}

fn annotate_mark(record: &mut Record, path: &[NodeId], mark: &Mark, lang: Lang) {
    let (kind, sentence) = (mark.kind.describe(lang), mark.describe(lang));
    let mut comment = tr!(lang, "mark-comment", kind = kind, sentence = sentence);
    for &action in &mark.better {
        if let Ok(node) = record.branch(path[mark.index], action) {
            remark(record, node, &tr!(lang, "mark-better"));
        }
    }
    if let Some(words) = mark.line_in_words(lang) {
        comment = format!("{comment}\n{words}");
    }
    remark(record, path[mark.index + 1], &comment);

    let mut node = path[mark.line.from];
    for point in mark.line.points() {
        match record.branch(node, Action::Place(point)) {
            Ok(next) => node = next,
            Err(_) => break,
        }
    }
}

fn remark(record: &mut Record, node: NodeId, words: &str) {
    match record.comment(node) {
        "" => record.set_comment(node, words.to_owned()),
        own if own.contains(words) => {}
        own => record.set_comment(node, format!("{own}\n\n{words}")),
    }
}
