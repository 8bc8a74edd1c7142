//! The verdict after each legal move, or each play.

use std::time::Instant;

use super::{BrokenLine, Solver, Verdict};
use crate::model::Origin;
use crate::{Limits, Move, Position};

/// Whether each position is one move from the other, which gives them the same verdict.
fn are_neighbours(one: &Position, other: &Position) -> bool {
    let leads = |from: &Position, to: &Position| {
        from.legal_moves().iter().any(|&mv| from.play(mv).is_ok_and(|next| next == *to))
    };
    one.talon() == other.talon() && leads(one, other) && leads(other, one)
}

/// An equal share of the time that is left, for one of `searches`.
fn share<'a>(limits: &Limits<'a>, searches: usize) -> Limits<'a> {
    let now = Instant::now();
    let sooner = |end: Instant| now + end.saturating_duration_since(now) / searches as u32;
    Limits { deadline: limits.deadline.map(sooner), ..*limits }
}

impl Solver {
    /// Every legal move, with the verdict after it. The deadline is for all of them together, and
    /// `max_states` for each search.
    pub fn verdicts_after_moves(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<(Move, Verdict)>, BrokenLine> {
        // Neighbours share a question. The first question is the position itself.
        let (mut questions, mut moves) = (vec![*position], Vec::new());
        for mv in position.legal_moves() {
            let next = position.play(mv).expect("a legal move");
            let asked = questions.iter().position(|asked| are_neighbours(&next, asked));
            moves.push((mv, asked.unwrap_or(questions.len())));
            questions.extend(asked.is_none().then_some(next));
        }
        let verdicts = self.answer(&questions, &moves, limits);
        self.table.clear();
        verdicts.map(|verdicts| moves.iter().map(|&(mv, asked)| (mv, verdicts[asked])).collect())
    }

    /// The same for positions that lines from `position` lead to.
    pub fn verdicts_after(
        &mut self,
        position: &Position,
        nexts: &[Position],
        limits: &Limits,
    ) -> Result<Vec<Verdict>, BrokenLine> {
        let verdicts = self.answer(&[&[*position], nexts].concat(), &[], limits);
        self.table.clear();
        Ok(verdicts?.split_off(1))
    }

    /// Every question follows from the first. `moves` says which of them single moves lead to.
    fn answer(
        &mut self,
        questions: &[Position],
        moves: &[(Move, usize)],
        limits: &Limits,
    ) -> Result<Vec<Verdict>, BrokenLine> {
        let mut verdicts = vec![Verdict::Unknown; questions.len()];
        let mut talon = questions[0].talon();
        // A second round gives the hard questions the time that the easy ones left.
        for _ in 0..=usize::from(limits.deadline.is_some()) {
            let mut open: Vec<usize> =
                (0..questions.len()).filter(|&asked| verdicts[asked] == Verdict::Unknown).collect();
            open.sort_by_key(|&asked| questions[asked].talon() != questions[0].talon());
            for (done, &asked) in open.iter().enumerate() {
                if verdicts[asked] != Verdict::Unknown {
                    continue;
                }
                // The table's patterns hold wherever the unmoved cards lie alike. A play from the
                // waste renumbers the talon, and the relaxations go by those numbers.
                if std::mem::replace(&mut talon, questions[asked].talon()) != talon {
                    self.table.clear();
                }
                let limits = share(limits, open.len() - done);
                let origin = Origin::new(&questions[asked], self.switches);
                let outcome = self.solve_keeping_table(&questions[asked], &origin, &limits)?;
                verdicts[asked] = outcome.verdict;
                match (asked, outcome.verdict) {
                    (0, Verdict::Unwinnable) => return Ok(vec![outcome.verdict; questions.len()]),
                    (0, Verdict::Winnable) => {
                        let first = moves.iter().find(|(mv, _)| outcome.moves.first() == Some(mv));
                        first.into_iter().for_each(|&(_, next)| verdicts[next] = outcome.verdict);
                    }
                    (_, Verdict::Winnable) => verdicts[0] = outcome.verdict,
                    _ => {}
                }
            }
        }
        Ok(verdicts)
    }
}
