//! The sheet in Dutch.

use ganzenspel_core::clauses::{Clause, Does};

use super::phrases::{Label, Subject, Words};

pub(super) struct Dutch;

impl Words for Dutch {
    fn clause(&self, clause: &Clause, subject: &Subject<'_>) -> String {
        let Subject { board, squares: on, any_square: any, throws } = subject;
        let (start, finish) = (board.start(), board.finish());
        let (count, sides) = (board.dice().count(), board.dice().sides());
        match clause {
            Clause::NobodyWins => {
                "Op dit bord kan niemand winnen: geen enkele reeks worpen leidt van de start \
                 naar de finish."
                    .into()
            }
            Clause::Goal => format!(
                "Iedereen begint op {start}. Speel om de beurt. Wie als eerste een zet op \
                 {finish} eindigt, wint."
            ),
            Clause::FinishJumps { to } => {
                format!("Maar eindigt je worp op {finish}, dan win je niet: ga naar {to}.")
            }
            Clause::Dice if count == 1 => {
                format!("Gooi een dobbelsteen met {sides} zijden en loop zoveel vakjes.")
            }
            Clause::Dice => format!(
                "Gooi {count} dobbelstenen met {sides} zijden, tel ze op en loop zoveel vakjes."
            ),
            Clause::CardsPutBack => {
                "Trek een kaart en doe wat erop staat. Stop hem dan terug en schud.".into()
            }
            Clause::Deck => {
                "Trek de bovenste kaart en doe wat erop staat. Leg hem weg, ook als je niet kon \
                 lopen. Zijn alle kaarten op, schud ze dan."
                    .into()
            }
            Clause::NoColourAhead => {
                "Liggen er niet genoeg vakjes in de kleur van de kaart voor je, ga dan naar de \
                 finish."
                    .into()
            }
            Clause::SwapNextCard => {
                "De volgende speler is wie na jou aan de beurt is. Je ruilt, of die nu voor of \
                 achter je staat. Staan jullie op hetzelfde vakje, dan gebeurt er niets."
                    .into()
            }
            Clause::SwapCard => {
                "Ruil alleen met de koploper als die voor je staat, en alleen met de laatste \
                 als die achter je staat. Staan er meer, neem dan wie na jou het eerst aan de \
                 beurt is."
                    .into()
            }
            Clause::Opening { throw, to } => {
                format!("Sta je op de start en gooi je {throw}, ga dan meteen naar {to}.")
            }
            Clause::AgainAfterSums => match throws {
                Some(throws) => {
                    format!("Na {throws} mag je nog een keer, ook als je niet kon lopen.")
                }
                None => {
                    "Na een kaart waarop dat staat mag je nog een keer, ook als je niet kon lopen."
                        .into()
                }
            },
            Clause::AgainAfterDoubles => {
                "Gooi je met alle stenen hetzelfde, dan mag je nog een keer, ook als je niet \
                 kon lopen."
                    .into()
            }
            Clause::StreakPasses { throws } => format!(
                "Gebeurt dat {throws} keer achter elkaar, dan loop je de laatste keer niet en \
                 is de volgende aan de beurt."
            ),
            Clause::StreakGoesHome { throws } => format!(
                "Gebeurt dat {throws} keer achter elkaar, zet je pion dan op de start, wie er \
                 ook staat. De volgende is aan de beurt."
            ),
            Clause::StreakGoesTo { throws, to } => format!(
                "Gebeurt dat {throws} keer achter elkaar, zet je pion dan op {to}, wie er ook \
                 staat. Wat op dat vakje staat telt niet, en de volgende is aan de beurt."
            ),
            Clause::StreakStops { throws } => format!(
                "Gebeurt dat {throws} keer achter elkaar, dan speel je de laatste zet gewoon \
                 uit. Daarna mag je in geen geval nog een keer."
            ),
            Clause::StreakCancels { throws } => format!(
                "Gebeurt dat {throws} keer achter elkaar, zet je pion dan terug waar hij voor de \
                 eerste van die zetten stond, wie er ook staat. Wat op dat vakje staat telt niet. \
                 Andere pionnen blijven staan, en de volgende is aan de beurt."
            ),
            Clause::StreakEndsHeld => {
                "Mag je niet zomaar van dat vakje af, dan houdt het je wel vast.".into()
            }
            Clause::AllAreSent => "Staan er meer pionnen, dan gaan ze allemaal.".into(),
            Clause::StayIfPast => format!(
                "Je moet precies op {finish} uitkomen. Zou je er voorbij gaan, dan blijf je \
                 staan."
            ),
            Clause::StayIfGoosePast => format!(
                "Zou een gans je voorbij {finish} brengen, ga dan terug naar waar je beurt \
                 begon."
            ),
            Clause::Bounce => format!("Zou je voorbij {finish} gaan, loop de rest dan terug."),
            Clause::StopOnFinish => format!("Zou je voorbij {finish} gaan, dan stop je erop."),
            Clause::StopOnStart => "Loop nooit verder terug dan de start.".into(),
            Clause::Share => "Er mogen meer spelers op één vakje staan.".into(),
            Clause::Return => {
                "Eindigt je zet waar een ander staat, ga dan terug naar waar je beurt begon.".into()
            }
            Clause::ReturnUndoes => {
                "Moet je zo terug, dan laat geen vakje je wachten, trekken of nog een keer \
                 spelen."
                    .into()
            }
            Clause::Swap => {
                "Eindigt je zet waar een ander staat, dan gaat die naar waar jouw beurt begon."
                    .into()
            }
            Clause::SendHome => {
                "Eindigt je zet waar een ander staat, dan gaat die terug naar de start.".into()
            }
            Clause::StartIsShared => "Van de start wordt niemand weggestuurd.".into(),
            Clause::MovedLosesSkips => {
                "Verzet een ander jouw pion, dan hoef je geen beurten meer over te slaan.".into()
            }
            Clause::MovedDoesNotArrive => {
                "Een pion die geruild of weggestuurd is, hoeft op zijn nieuwe vakje niet te \
                 springen, lopen, wachten of trekken, en mag niet nog een keer."
                    .into()
            }
            Clause::MovedIsHeld => {
                "Een vakje waar je niet zomaar af mag, houdt ook een pion vast die erheen is \
                 geruild of gestuurd."
                    .into()
            }
            Clause::Goose => format!("Op {on}: een gans! Loop hetzelfde aantal nog een keer."),
            Clause::GooseBackwards => {
                "Kom je achteruit op een gans, loop dan achteruit verder.".into()
            }
            Clause::Back => format!("Op {on}: loop hetzelfde aantal nog een keer, achteruit."),
            Clause::NoWalkAfterJump => {
                format!("Na een sprong naar {any} blijf je staan: je loopt niet verder.")
            }
            Clause::NoWalkAfterCard => format!(
                "Stuurt een kaart je meteen naar {any}, dan blijf je staan: je loopt niet \
                 verder."
            ),
            Clause::NoWalkAfterOpening => format!(
                "Ga je van de start meteen naar {any}, dan blijf je staan: je loopt niet verder."
            ),
            Clause::JumpOn => format!("Op {on}: spring vooruit naar het vakje dat erbij staat."),
            Clause::JumpBack => format!("Op {on}: spring terug naar het vakje dat erbij staat."),
            Clause::JumpAndSkip { turns } => format!(
                "Op {on}: spring naar het vakje dat erbij staat en sla {} over.",
                turns_of(*turns)
            ),
            Clause::JumpAndAgain => {
                format!("Op {on}: spring naar het vakje dat erbij staat. Je mag nog een keer.")
            }
            Clause::StartJumps => {
                "De sprong op de start telt alleen als een zet daar eindigt, niet aan het begin \
                 van het spel."
                    .into()
            }
            Clause::JumpOnce => {
                "Eindigt een sprong op een andere sprong, blijf dan staan, wat er ook op staat."
                    .into()
            }
            Clause::JumpChain => {
                "Eindigt een sprong op een andere sprong, neem die dan ook.".into()
            }
            Clause::NoJumpAfterOpening => {
                format!(
                    "Ga je van de start meteen naar {any}, dan blijf je staan: je springt niet."
                )
            }
            Clause::JumpEndsOnSpecial => {
                "Een vakje dat je laat wachten, trekken of nog een keer spelen, doet dat ook na \
                 een sprong."
                    .into()
            }
            Clause::Skip { turns } => format!("Op {on}: sla {} over.", turns_of(*turns)),
            Clause::Relief { turns } => format!(
                "Op {on}: sla {} over, of wacht tot een ander hier komt. Dit vakje mag je \
                 altijd delen.",
                turns_of(*turns)
            ),
            Clause::LongestSkip => {
                "Moet je door één zet twee keer beurten overslaan, dan telt alleen het grootste \
                 aantal."
                    .into()
            }
            Clause::Again => format!("Op {on}: je mag nog een keer."),
            Clause::Until { .. } => match throws {
                Some(throws) => {
                    format!("Op {on}: je mag er alleen af met {throws}. Anders blijf je staan.")
                }
                None => format!(
                    "Op {on}: je mag er alleen af met een kaart die dit vakje noemt. Anders blijf \
                 je staan."
                ),
            },
            Clause::TrapShared => format!(
                "Op {on}: een val! Zolang je hier alleen staat, sla je je beurt over. Een ander \
                 mag er altijd bij komen, en dan mogen jullie allebei lopen. Wie alleen \
                 achterblijft, zit weer vast."
            ),
            Clause::TrapSwaps => format!(
                "Op {on}: een val! Je slaat je beurt over tot een ander hier komt. Die neemt je \
                 plaats in, en jij gaat naar waar diens beurt begon."
            ),
            Clause::Chance { list } => match board.quiz(list) {
                Some(quiz) => format!(
                    "Op {on}: een ander leest je een vraag van “{list}” voor. Bij een goed \
                     antwoord: {}. Bij een fout antwoord: {}. Dat is een beurt die op dit vakje \
                     begint. Leg de kaart onder de stapel.",
                    self.does((&quiz.right).into()),
                    self.does((&quiz.wrong).into())
                ),
                None => format!(
                    "Op {on}: trek meteen een kaart van “{list}”, stop hem terug en schud. Doe wat \
                     erop staat, als een beurt die op dit vakje begint."
                ),
            },
            Clause::NoChanceAfterChance => {
                "Brengt een kanskaart of een antwoord je op zo’n vakje, dan trek je niet opnieuw."
                    .into()
            }
            Clause::NoChanceWithSkips => format!(
                "Kom je op {any} terwijl je beurten moet overslaan, dan trek je geen kanskaart."
            ),
            Clause::AgainAfterChance => {
                "Mag je nog een keer, dan doe je dat na de kanskaart.".into()
            }
            Clause::ChanceKeepsStreak => {
                "Een kanskaart telt niet mee voor je reeks extra beurten, en breekt die ook \
                 niet."
                    .into()
            }
            Clause::OneExtraTurn => {
                "Heb je twee redenen voor een extra beurt, dan krijg je er toch maar één.".into()
            }
            Clause::SkipEatsExtraTurn => {
                "Mag je nog een keer maar moet je overslaan, dan is die extra beurt de eerste \
                 die je overslaat."
                    .into()
            }
            Clause::TrapEatsExtraTurn => {
                "Mag je nog een keer maar zit je alleen in een val, dan vervalt die beurt.".into()
            }
        }
    }

    fn does(&self, does: Does<'_>) -> String {
        match does {
            Does::Forward(1) => "loop 1 vakje".into(),
            Does::Forward(squares) => format!("loop {squares} vakjes"),
            Does::Backward(1) => "loop 1 vakje terug".into(),
            Does::Backward(squares) => format!("loop {squares} vakjes terug"),
            Does::Stay => "blijf staan".into(),
            Does::GoTo(square) => format!("ga meteen naar {square}"),
            Does::Next { colour, times: 1 } => format!("ga naar het volgende vakje in {colour}"),
            Does::Next { colour, times: 2 } => {
                format!("ga naar het tweede vakje in {colour} voor je")
            }
            Does::Next { colour, times } => {
                format!("ga {times} keer naar het volgende vakje in {colour}")
            }
            Does::Skip(turns) => format!("sla {} over", turns_of(turns)),
            Does::Again => "je mag nog een keer".into(),
            Does::SwapWithLeader => "ruil van plaats met de koploper".into(),
            Does::SwapWithLast => "ruil van plaats met de laatste".into(),
            Does::SwapWithNext => "ruil van plaats met de volgende speler".into(),
        }
    }

    fn label(&self, label: Label<'_>) -> String {
        match label {
            Label::RaceTo(finish) => format!("De race naar {finish}"),
            Label::TheBoard => "Het bord".into(),
            Label::Rules => "Zo speel je".into(),
            Label::Start => "start".into(),
            Label::Finish => "finish".into(),
            Label::To(to) => format!("naar {to}"),
            Label::ToAndSkip(to, turns) => format!("naar {to}, wacht {turns}"),
            Label::ToAndAgain(to) => format!("naar {to}, nog eens"),
            Label::Skip(turns) => format!("wacht {turns}"),
            Label::Again => "nog eens".into(),
            Label::Back => "terug".into(),
            Label::Trap => "val".into(),
            Label::Only(throws) => format!("alleen {throws}"),
            Label::ThrowOf(sums) => format!("een worp van {sums}"),
            Label::Chance => "kans".into(),
            Label::Question => "vraag".into(),
            Label::Pile(letter) => format!("stapel {letter}"),
            Label::SeeTheRules => "zie regels".into(),
            Label::LongNames => "De vakjes met een ster".into(),
            Label::Cards => "De kaarten".into(),
            Label::ChanceCards(list) => format!("De kaarten van “{list}”"),
            Label::CutOut => "Knip langs de stippellijnen.".into(),
            Label::DrawAgain => "Daarna mag je nog een keer.".into(),
            Label::Leaves(squares) => format!("Hiermee mag je van {squares} af."),
        }
    }

    fn conjunctions(&self) -> [&'static str; 2] {
        ["en", "of"]
    }

    fn more(&self, count: usize) -> String {
        format!("nog {count}")
    }
}

pub(super) fn turns_of(turns: u32) -> String {
    if turns == 1 { "1 beurt".into() } else { format!("{turns} beurten") }
}
