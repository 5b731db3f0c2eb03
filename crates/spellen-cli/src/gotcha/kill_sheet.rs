//! `spellen gotcha kill --from`

use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use gotcha_host::sheet::{Import, KillColumn, KillSheet, TimeProblem};
use gotcha_host::time::DateOrder;
use gotcha_host::zone::Zone;
use serde::Serialize;
use spellen::gotcha::{Fault, Kill, Skip};
use spellen_text::Brief;

use super::arguments::{FileArgs, GameArg, check_drawn};
use super::new::warn_about;
use crate::output::{self, Answer, Output, Text, counted, listed, say, typed, warn, warn_all};

#[derive(clap::Args)]
pub(super) struct SheetArgs {
    /// Record the good rows of the sheet, even if others are wrong
    #[arg(long)]
    keep_going: bool,
    /// The column for the killer, victim, code or time; can be repeated
    #[arg(long, value_name = "PART=HEADER", value_parser = column)]
    column: Vec<(KillColumn, String)>,
    /// Whether the sheet's dates have the day or the month first
    #[arg(long, value_name = "dmy|mdy", value_parser = date_order)]
    dates: Option<DateOrder>,
    #[command(flatten)]
    file: FileArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    kills: &'a [Kill],
    skipped: usize,
    rejected: &'a [BadRow],
}

#[derive(Serialize)]
struct BadRow {
    row: u32,
    reason: String,
}

impl SheetArgs {
    pub(super) fn run(&self, game_arg: &GameArg, path: &Path, out: Output) -> Result<Answer> {
        let sheet = KillSheet::read(path, self.file.options(), &self.column)?;
        warn_about(path, &sheet.warnings);

        let (import, game) = game_arg.update(|game, now| {
            check_drawn(game)?;
            let import = sheet.record(game, self.dates, now);
            if !self.keep_going && !import.rejected.is_empty() {
                return refuse(path, &sheet, &bad_rows(&import, game_arg, &Zone::of(game)));
            }
            Ok(import)
        })?;

        warn_of_doubts(&import);
        let rejected = bad_rows(&import, game_arg, &Zone::of(&game));
        let json =
            Json { kills: &import.kills, skipped: import.skipped.len(), rejected: &rejected };
        let answer = out.answer(&json, |text| {
            say!(text, "Read {}.", columns_used(&sheet));
            say_import(text, &import, &rejected);
            game_arg.say_next(text, &game);
        })?;
        Ok(answer.yes_if(rejected.is_empty()))
    }
}

fn refuse<T>(path: &Path, sheet: &KillSheet, rejected: &[BadRow]) -> Result<T> {
    for BadRow { row, reason } in rejected {
        output::error(format_args!("row {row}: {reason}"));
    }
    bail!(
        "{}: no kill was recorded, because of {} (with {}); to record the others, add --keep-going",
        path.display(),
        counted(rejected.len(), "bad row"),
        columns_used(sheet)
    )
}

fn bad_rows(import: &Import, game: &GameArg, zone: &Zone) -> Vec<BadRow> {
    let bad_row = |(row, faults, time): &(u32, Vec<Fault>, Option<SystemTime>)| {
        let reasons: Vec<String> = faults
            .iter()
            .map(|it| with_fix(it, time.map(|time| zone.minute(time)), game))
            .collect();
        BadRow { row: *row, reason: reasons.join(" And ") }
    };
    import.rejected.iter().map(bad_row).collect()
}

fn with_fix(fault: &Fault, time: Option<String>, game: &GameArg) -> String {
    let (Fault::NotTheHunter { killer, victim } | Fault::KillerIsOut { killer, victim }) = fault
    else {
        return fault.to_string();
    };
    let at = time.map(|time| format!(" --at {}", typed(time)));
    format!(
        "{fault}; to count it, run: spellen gotcha kill {} --by={} --victim={} --outside{}",
        game.typed(),
        typed(killer),
        typed(victim),
        at.unwrap_or_default()
    )
}

fn warn_of_doubts(import: &Import) {
    let disputed = import.skipped.iter().filter(|(_, skip)| matches!(skip, Skip::Disputed { .. }));
    warn_all(disputed.map(|(row, skip)| format!("row {row} is skipped: {skip}")));

    // `--dates` does not help against a zone, so those rows get a warning of their own.
    let (zones, dates): (Vec<_>, Vec<_>) =
        import.untimed.iter().partition(|(_, problem)| matches!(problem, TimeProblem::Zone(_)));
    let date_advice = ". For the order of day and month, use --dates dmy or --dates mdy";
    for (untimed, advice) in [(zones, ""), (dates, date_advice)] {
        if let Some((row, problem)) = untimed.first() {
            let kills = counted(untimed.len(), "kill");
            warn(format_args!("{kills} got the time of import. Row {row}: {problem}{advice}"));
        }
    }
}

fn columns_used(sheet: &KillSheet) -> String {
    let column = |(part, header): &(KillColumn, String)| {
        format!("the {} from {}", part.name(), Brief(header))
    };
    let columns = listed(sheet.columns.iter().map(column), KillColumn::ALL.len());
    match &sheet.source.tab {
        Some(tab) => format!("{columns}, in the tab {}", Brief(tab)),
        None => columns,
    }
}

fn say_import(text: &mut Text, import: &Import, rejected: &[BadRow]) {
    for kill in &import.kills {
        text.line(kill);
    }
    for BadRow { row, reason } in rejected {
        say!(text, "Row {row} is rejected: {reason}");
    }

    let mut totals = vec![format!("Recorded {}", counted(import.kills.len(), "kill"))];
    if !import.skipped.is_empty() {
        totals.push(format!("skipped {} already dealt with", counted(import.skipped.len(), "row")));
    }
    if !rejected.is_empty() {
        totals.push(format!("rejected {}", counted(rejected.len(), "row")));
    }
    say!(text, "{}.", listed(&totals, totals.len()));

    // The organiser may be waiting for one of these to count.
    let revived = import.skipped.iter().filter(|(_, skip)| matches!(skip, Skip::Revived { .. }));
    let rows = listed(revived.map(|(row, _)| row), 10);
    if !rows.is_empty() {
        say!(
            text,
            "A revived player is killed again only with their new code, a later time, or --victim: row {rows}."
        );
    }
    let undone = import.skipped.iter().filter(|(_, skip)| matches!(skip, Skip::Undone { .. }));
    let rows = listed(undone.map(|(row, _)| row), 10);
    if !rows.is_empty() {
        say!(
            text,
            "A kill that was undone counts again only with a code, or with --victim: row {rows}."
        );
    }
}

fn column(typed: &str) -> Result<(KillColumn, String)> {
    let help = "write killer, victim, code or time, then = and the header";
    let (name, header) = typed.split_once('=').context(help)?;
    let part =
        KillColumn::ALL.into_iter().find(|part| part.name().eq_ignore_ascii_case(name.trim()));
    Ok((part.context(help)?, header.trim().to_owned()))
}

fn date_order(typed: &str) -> Result<DateOrder> {
    match &*typed.to_ascii_lowercase() {
        "dmy" => Ok(DateOrder::DayFirst),
        "mdy" => Ok(DateOrder::MonthFirst),
        _ => bail!("write dmy for the day first, or mdy for the month first"),
    }
}
