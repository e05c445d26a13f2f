//! `odds` and `forecast`.

use clap::{Args, Subcommand, ValueEnum};
use divemaster_app::forecast::{self, Forecast, Matchup, USUAL_FIGHTS};
use divemaster_app::rules::bugs::fight::arrival::Foe;
use divemaster_app::rules::content::hulk::Appearance;
use divemaster_app::rules::core::dice::Total;
use divemaster_app::{Error, Result, fresh_seed};

use crate::dice::Notation;
use crate::options::Options;
use crate::report::{Report, columns, percent};

const LONGEST_BAR: f64 = 40.0;

#[derive(Args)]
pub struct ForecastArguments {
    #[command(subcommand)]
    against: Against,
    /// How many fights to play, 1 to 1,000,000
    #[arg(long, global = true, value_name = "N", default_value_t = USUAL_FIGHTS, allow_negative_numbers = true)]
    fights: i32,
    /// How a new fight begins [default: neither side has the edge]
    #[arg(long, global = true, ignore_case = true)]
    squad: Option<Footing>,
}

#[derive(Subcommand)]
enum Against {
    /// Against a horde
    Horde,
    /// Against groups of monsters, such as thrope:6 genecutter
    Monsters {
        /// With no number, it is rolled for each fight
        #[arg(required = true, value_name = "NAME[:N]")]
        groups: Vec<String>,
    },
    /// The fight that is going on, as it stands
    Fight,
}

#[derive(Clone, Copy, ValueEnum)]
enum Footing {
    Ready,
    Surprised,
}

pub fn odds(notation: &Notation) -> Result<Report> {
    let odds = notation.expression()?.odds()?;
    let tallest = odds.distribution.iter().map(|each| each.chance).fold(0.0, f64::max);
    let rows = odds.distribution.iter().map(|&Total { total, chance, at_least, at_most }| {
        let bar = "█".repeat((chance / tallest * LONGEST_BAR).round() as usize);
        vec![total.to_string(), percent(chance), percent(at_least), percent(at_most), bar]
    });
    let heading = ["Total", "Exactly", "At least", "At most"].map(String::from).to_vec();
    let table = columns(&[heading].into_iter().chain(rows).collect::<Vec<_>>());
    let cut_off: String = odds.cut_off.iter().map(|cut| format!("{}\n", cut.text)).collect();
    let (reading, min, max, mean) = (&odds.reading, odds.min, odds.max, odds.mean);
    let text = format!("{reading}: {min} to {max}, {mean:.2} on average\n{cut_off}\n{table}");
    Report::new(odds, text)
}

impl ForecastArguments {
    pub fn run(self, options: &Options) -> Result<Report> {
        let foes = match &self.against {
            Against::Horde => vec![Foe::Horde {}],
            Against::Monsters { groups } => groups.iter().map(|typed| group(typed)).collect(),
            Against::Fight => Vec::new(),
        };
        let appearance = self.squad.map(|footing| match footing {
            Footing::Ready => Appearance::Ready,
            Footing::Surprised => Appearance::Surprised,
        });
        let matchup = Matchup { foes, appearance };
        let forecaster = options.app()?.look(|context| forecast::prepare(context, &matchup))?;
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let forecast = forecast::run(&forecaster, self.fights, seed, || true)?
            .ok_or_else(|| Error::refused("The forecast was stopped."))?;
        Report::new(&forecast, describe(&forecast))
    }
}

fn group(typed: &str) -> Foe {
    let counted =
        typed.rsplit_once(':').and_then(|(name, number)| Some((name, number.trim().parse().ok()?)));
    let (monster, number) = counted.map_or((typed, None), |(name, number)| (name, Some(number)));
    Foe::Monster { monster: Some(monster.into()), number, name: None, hidden: None }
}

fn describe(forecast: &Forecast) -> String {
    let Forecast { against, fights, margins, rounds, ammo, tactic, .. } = forecast;
    let headlines = [
        ("An injury", forecast.any_injury, margins.any_injury),
        ("A death", forecast.any_death, margins.any_death),
        ("A wipe", forecast.wipe, margins.wipe),
    ];
    let headlines = headlines.map(|(what, chance, margin)| {
        vec![what.into(), percent(chance), format!("± {:.2}", margin * 100.0)]
    });
    let heading = ["Marine", "Injured", "Dies"].map(String::from).to_vec();
    let marines = forecast.marines.iter();
    let marines =
        marines.map(|risk| vec![risk.name.clone(), percent(risk.injury), percent(risk.death)]);
    let marines = columns(&[heading].into_iter().chain(marines).collect::<Vec<_>>());
    let left_out = forecast.left_out.join("; ");
    let notes: String = forecast.notes.iter().map(|note| format!("{note}\n")).collect();
    format!(
        "Against {against}. Fights played: {fights}.\n{notes}\n{}\n{marines}\n\
        Expect {rounds:.1} rounds and {ammo:.1} Ammo. Margins are in points, at 95% confidence.\n{tactic}\nLeft out: {left_out}.",
        columns(&headlines)
    )
}
