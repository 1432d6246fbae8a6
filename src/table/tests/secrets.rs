//! Every game with secret layouts: what a viewer is sent, and what becomes of a cheat.

use super::rig::{HOST, Rig, id};
use crate::games::table_rules::{ALLIES_CHAT, BEHIND, FRIENDLY, WINNER_STAYS};
use crate::games::{CATALOGUE, Game, Ply, Referee, Rules};
use crate::table::*;

/// Each game with layouts, under every mix of its closed rule choices. Wherever a table can let
/// people sit behind a player, or allies talk, it does.
pub fn tables() -> Vec<(&'static dyn Game, Vec<String>)> {
    let mut tables = Vec::new();
    for &game in CATALOGUE.iter().filter(|game| game.layouts().is_some()) {
        let mut mixes = vec![Vec::new()];
        let is_tables = |key| [&FRIENDLY, &WINNER_STAYS, &BEHIND, &ALLIES_CHAT].contains(&key);
        for key in game.rule_keys().iter().filter(|key| !key.free && !is_tables(key)) {
            let with = |mix: &[String], choice| [mix, &[format!("{}={choice}", key.key)]].concat();
            mixes = mixes.iter().flat_map(|mix| key.choices.iter().map(|c| with(mix, c))).collect();
        }
        for mix in mixes {
            let mut rules = Rules::parse(mix).unwrap();
            [BEHIND, ALLIES_CHAT].iter().for_each(|key| rules.set(key.key, "on"));
            let rules = Setup::new(game, Title::default(), rules, Options::default()).rules;
            let rules = Vec::from_iter(rules.iter().map(|(key, value)| format!("{key}={value}")));
            if tables
                .iter()
                .all(|(other, known): &(&dyn Game, _)| other.id() != game.id() || *known != rules)
            {
                tables.push((game, rules));
            }
        }
    }
    assert!(!tables.is_empty());
    tables
}

#[derive(Clone)]
enum Step {
    Act(usize, Action),
    Wait(u64),
    Reconnect(usize),
    Arrive,
    /// What it says is the speaker's layout, as the referee holds it.
    Whisper(usize),
}

/// Members sit on the seats of their numbers, and one more watches from the start.
pub struct Deal {
    game: &'static dyn Game,
    rules: Vec<String>,
    sealed: Vec<String>,
}

impl Deal {
    pub fn new((game, rules): (&'static dyn Game, Vec<String>), seed: u64) -> Self {
        let seats = game.terms(&Rules::parse(&rules).unwrap()).unwrap().seats;
        let random = |seat| game.layouts().unwrap().random(seed * 8 + u64::from(seat));
        Self { game, rules, sealed: (0..seats).map(random).collect() }
    }

    pub fn seat(&self) -> Rig {
        let rules: Vec<_> = self.rules.iter().map(String::as_str).collect();
        let mut rig = Rig::new(self.game.id(), &rules, Options::default());
        (0..self.sealed.len()).for_each(|_| _ = rig.join("棋友", Wish::Any));
        rig
    }

    fn layout(&self, seat: usize) -> Layout {
        Layout { text: self.sealed[seat].clone(), salt: Id([seat as u8; 16]) }
    }

    fn commit(&self, rig: &mut Rig, seat: usize) {
        rig.members[seat].guest.commit(self.layout(seat));
        rig.settle();
    }

    /// Starts a game in which the referee holds `held`, under the same seals.
    pub fn start(&self, held: Option<&[String]>) -> Rig {
        let mut rig = self.seat();
        rig.planted = held.map(<[String]>::to_vec);
        (0..self.sealed.len()).for_each(|seat| self.commit(&mut rig, seat));
        assert!(rig.state().running().is_some());
        rig
    }

    /// A referee that has followed the rig's game, if these layouts fit all that was announced.
    fn follow(&self, rig: &Rig, texts: &[String]) -> Option<Box<dyn Referee>> {
        let (rules, game) = (&rig.state().setup.rules, rig.game());
        let first = self.game.view(rules, &game.opening).unwrap().turn().unwrap();
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        let mut referee = self.game.layouts().unwrap().deal(rules, &texts, first).ok()?;
        let fits = |ply: &Ply| referee.redo(ply).ok().as_ref() == Some(ply);
        game.plies.iter().all(fits).then_some(referee)
    }

    /// Plays at random, with wrong moves, timeouts, a resignation, lost links, late comers, allies'
    /// chat, and people who ask to sit behind a player.
    fn improvise(
        &self,
        rig: &mut Rig,
        rng: &mut fastrand::Rng,
        held: &[String],
        viewer: usize,
    ) -> Vec<Step> {
        let (mut script, mut tried) = (Vec::new(), Vec::<String>::new());
        let (length, seats) = (rng.usize(20..260), self.sealed.len());
        while script.len() < length && rig.state().running().is_some() {
            let referee = self.follow(rig, held).unwrap();
            let legal = rng.choice(referee.legal()).unwrap();
            tried.push(legal.clone());
            let step = match rng.u8(..100) {
                0 => Step::Wait(31_000),
                1 | 2 => Step::Reconnect(rng.usize(1..=seats)),
                3 => Step::Arrive,
                4 if seats > 2 => Step::Act(viewer.min(seats - 1), Action::Resign),
                // Anybody's piece to anywhere: the refusals must tell nothing.
                5..9 => Step::Whisper(rng.usize(..seats)),
                9..15 => {
                    let who = if rng.bool() { viewer } else { rng.usize(..rig.members.len()) };
                    Step::Act(who, Action::Ask(Request::Behind(rng.u8(..seats as u8))))
                }
                15..19 => {
                    let wishes = rig.evening(HOST).behind.into_iter();
                    let Some(wish) = wishes.into_iter().find(|it| it.agreed.is_none()) else {
                        continue;
                    };
                    // Now and then by someone who was not asked.
                    let by = if rng.u8(..5) > 0 { wish.seat.into() } else { rng.usize(..=seats) };
                    Step::Act(by, Action::Ask(Request::AnswerBehind(wish.person, rng.bool())))
                }
                19..50 => {
                    let [from, to] = [(); 2].map(|()| rng.choice(&tried).unwrap().clone());
                    let halves = from.split('-').take(1).chain(to.split('-').skip(1));
                    Step::Act(viewer, Action::Move(halves.collect::<Vec<_>>().join("-")))
                }
                _ => Step::Act(referee.turn().into(), Action::Move(legal)),
            };
            perform(rig, &step);
            script.push(step);
        }
        script
    }

    /// Swaps pieces of the `hidden` seats at random, as far as the announced game allows.
    fn shuffle(&self, rig: &Rig, rng: &mut fastrand::Rng, hidden: &[usize]) -> Vec<String> {
        let mut texts = self.sealed.clone();
        for _ in 0..100 * hidden.len() {
            let (seat, mut proposal) = (hidden[rng.usize(..hidden.len())], texts.clone());
            let mut cells: Vec<char> = texts[seat].chars().collect();
            let (a, b) = (rng.usize(..cells.len()), rng.usize(..cells.len()));
            cells.swap(a, b);
            proposal[seat] = cells.into_iter().collect();
            if self.follow(rig, &proposal).is_some() {
                texts = proposal;
            }
        }
        texts
    }
}

fn perform(rig: &mut Rig, step: &Step) {
    match step {
        Step::Act(who, action) => drop(rig.act(*who, action.clone())),
        Step::Wait(ms) => rig.wait(*ms),
        Step::Reconnect(who) => rig.connect(*who),
        Step::Arrive => _ = rig.join("迟到", Wish::Watch),
        Step::Whisper(who) => {
            let text = rig.planted.as_ref().map_or("好棋".into(), |held| held[*who].clone());
            drop(rig.act(*who, Action::Ask(Request::Whisper(text))));
        }
    }
    rig.settle();
}

/// The seats of which a member may come to know: by the rules, by its own player's word in the
/// script, and as an ally at a table where allies talk.
fn known(deal: &Deal, rig: &Rig, script: &[Step], who: usize) -> Vec<usize> {
    let (state, seat) = (rig.state(), rig.state().seat_of(id(who)));
    let sees = |owner| deal.game.layouts().unwrap().sees(&state.setup.rules, seat, owner as u8);
    let told = |owner: usize| {
        script.iter().any(|step| match step {
            Step::Act(by, Action::Ask(Request::AnswerBehind(asker, true))) => {
                (*by, *asker) == (owner, id(who))
            }
            Step::Whisper(by) => {
                *by == owner
                    && seat.is_some_and(|it| deal.game.side(it) == deal.game.side(owner as u8))
            }
            _ => false,
        })
    };
    (0..deal.sealed.len()).filter(|&owner| sees(owner) || told(owner)).collect()
}

/// Every message that a member was sent before the layouts were revealed.
fn early(rig: &Rig, who: usize) -> impl Iterator<Item = &ToGuest> {
    let reveals = |message: &ToGuest| match message {
        ToGuest::Entries { entries, .. } => {
            entries.iter().any(|e| matches!(e.event, Event::Revealed(_)))
        }
        _ => false,
    };
    rig.members[who].received.iter().take_while(move |message| !reveals(message))
}

fn transcript(rig: &Rig, who: usize) -> Vec<Vec<u8>> {
    early(rig, who).map(|message| postcard::to_stdvec(message).unwrap()).collect()
}

/// What the member's page would have been sent meanwhile, had they played on a phone.
fn on_a_phone(rig: &Rig, who: usize) -> impl Iterator<Item = String> {
    crate::web::tests::sent_to_a_phone(id(who), rig.game().seals.get(who).copied(), early(rig, who))
}

#[test]
fn what_a_viewer_is_sent_does_not_depend_on_what_is_hidden_from_them() {
    twins_are_sent_the_same(45);
}

#[test]
#[ignore = "takes a minute"]
fn what_a_viewer_is_sent_at_length() {
    twins_are_sent_the_same(240);
}

fn twins_are_sent_the_same(deals: usize) {
    assert!(deals / 5 >= tables().len(), "some rules would go untried");
    let (mut shuffled, mut fights, mut late, mut out) = (0, 0, 0, 0);
    let (mut whispers, mut behind, mut kept) = (0, 0, 0);
    for (seed, table) in (0..deals as u64).zip(tables().into_iter().cycle()) {
        let (deal, mut rng) = (Deal::new(table, seed), fastrand::Rng::with_seed(seed));
        let seats = deal.sealed.len();
        let viewer = rng.usize(..=seats);
        let mut real = deal.start(Some(&deal.sealed));
        let script = deal.improvise(&mut real, &mut rng, &deal.sealed, viewer);

        let seat = real.state().seat_of(id(viewer));
        let knows = |who| known(&deal, &real, &script, who);
        let hidden: Vec<_> = (0..seats).filter(|owner| !knows(viewer).contains(owner)).collect();
        let is_blind = |who: &usize| knows(*who).iter().all(|owner| !hidden.contains(owner));
        let other = deal.shuffle(&real, &mut rng, &hidden);
        let mut twin = deal.start(Some(&other));
        script.iter().for_each(|step| perform(&mut twin, step));

        // No spectator, early or late, sees more than a player does, but from behind one.
        for who in (0..real.members.len()).filter(is_blind) {
            assert_eq!(transcript(&real, who), transcript(&twin, who), "seed {seed}, member {who}");
        }
        // A fifth of the deals still has every mix of rules.
        let phones = (seed as usize) < deals / 5;
        for who in
            [viewer, real.members.len() - 1].into_iter().filter(|&who| phones && is_blind(&who))
        {
            let differs = on_a_phone(&real, who)
                .zip(on_a_phone(&twin, who))
                .find(|(one, other)| one != other);
            assert_eq!(differs, None, "seed {seed}, member {who}");
        }
        for &owner in hidden.iter().filter(|&&owner| other[owner] != deal.sealed[owner]) {
            assert_ne!(
                transcript(&real, owner),
                transcript(&twin, owner),
                "the twin is no different"
            );
            assert!(!phones || on_a_phone(&real, owner).ne(on_a_phone(&twin, owner)));
            shuffled += 1;
        }
        let plies = &real.game().plies;
        fights += plies
            .iter()
            .filter(|ply| matches!(ply.outcome(), Some("win" | "lose" | "both")))
            .count();
        let heard = |what: fn(&ToGuest) -> bool| usize::from(early(&real, viewer).any(what));
        whispers += heard(|it| matches!(it, ToGuest::Whisper { .. }));
        let incidents = || real.members[HOST].news.iter();
        behind +=
            incidents().filter(|it| matches!(it, News::Incident(Incident::LetBehind(..)))).count();
        kept += incidents()
            .filter(|it| matches!(it, News::Incident(Incident::DeclinedBehind(..))))
            .count();
        late += real.members.len() - seats - 1;
        out += usize::from(
            plies.iter().any(|ply| Some(ply.seat) == seat && ply.outcome() == Some("resign")),
        );
    }
    assert!(
        shuffled > deals * 8 / 9 && fights > deals * 2 && late > deals / 3 && out > deals / 18,
        "{shuffled} {fights} {late} {out}"
    );
    assert!(
        [whispers, behind, kept].iter().all(|&count| count > deals / 10),
        "{whispers} {behind} {kept}"
    );
}

/// Ends the game, and returns every member's verdict.
fn verdicts(mut rig: Rig) -> Vec<Audit> {
    rig.host.close(rig.now);
    rig.settle();
    let verdict =
        |member: &super::rig::Member| Audit::of(member.state.as_ref().unwrap(), &[]).unwrap();
    rig.members.iter().map(verdict).collect()
}

#[test]
fn an_honest_referee_passes_and_a_cheat_is_caught_by_everyone() {
    let mut lies = 0;
    for (seed, table) in (0..24).zip(tables().into_iter().cycle()) {
        let (deal, mut rng) = (Deal::new(table, seed), fastrand::Rng::with_seed(seed));
        let is = |rig, code: &str| {
            let named = |audit: &Audit| match audit {
                Audit::Inconsistent(reason) => reason.code == code,
                other => other.code() == code,
            };
            assert!(verdicts(rig).iter().all(named), "seed {seed}: not {code}");
        };
        let mut honest = deal.start(None);
        let mut swapped = deal.shuffle(&honest, &mut rng, &[HOST]);
        deal.improvise(&mut honest, &mut rng, &deal.sealed, 1);
        if honest.state().running().is_some() {
            assert_eq!(Audit::of(honest.state(), &[]), Some(Audit::Unverifiable));
        }
        is(honest, "consistent");

        let mut swapper = deal.start(Some(&swapped));
        deal.improvise(&mut swapper, &mut rng, &swapped, 1);
        is(swapper, "audit_layout");

        // This one shows the true layouts at the end, but has ruled by others.
        let mut liar = deal.start(None);
        swapped = deal.shuffle(&liar, &mut rng, &[HOST]);
        liar.host.misrule(&swapped.iter().map(String::as_str).collect::<Vec<_>>());
        deal.improvise(&mut liar, &mut rng, &swapped, 1);
        if deal.follow(&liar, &deal.sealed).is_none() {
            lies += 1;
            is(liar, "audit_move");
        }
    }
    assert!(lies > 12, "only {lies} games held a lie");
}

#[test]
fn a_false_result_or_a_false_glimpse_of_an_ally_is_caught() {
    let deal = Deal::new(tables().remove(0), 1);
    let mut rig = deal.start(None);
    rig.host.close(rig.now);
    rig.settle();
    let code = |audit| {
        if let Some(Audit::Inconsistent(reason)) = audit { reason.code } else { String::new() }
    };
    assert_eq!(code(Audit::of(rig.state(), &[None, Some(deal.sealed[0].clone())])), "audit_layout");
    let mut state = rig.state().clone();
    state.latest.as_mut().unwrap().ending = Some(crate::games::Ending::win("resign", vec![0]));
    assert_eq!(code(Audit::of(&state, &[])), "audit_result");
}

#[test]
fn no_layout_is_sent_before_all_seals_and_the_secrets_are_saved_before_play() {
    let deal = Deal::new(tables().remove(0), 1);
    let (mut rig, last) = (deal.seat(), deal.sealed.len() - 1);
    rig.refuses(HOST, Action::Ready(true), "seal_needed");
    (0..last).for_each(|seat| deal.commit(&mut rig, seat));
    assert_eq!((rig.disclosures, rig.secrets_saved), (0, None));
    deal.commit(&mut rig, last);
    let started = rig.journal.iter().find(|entry| matches!(entry.event, Event::Started { .. }));
    assert_eq!((rig.disclosures, rig.secrets_saved), (last + 1, started.map(|entry| entry.index)));
    for kind in [OfferKind::Undo, OfferKind::Restart] {
        rig.refuses(HOST, Action::Offer(kind), "undo_forbidden");
    }
}

#[test]
fn a_start_is_called_off_when_a_player_does_not_open_a_legal_layout() {
    let deal = Deal::new(tables().remove(0), 1);
    let misdeeds: [fn(&mut Rig); 2] = [
        |rig| rig.members[1].guest.commit(Layout { text: "9".repeat(30), salt: Id([0; 16]) }),
        |rig| rig.members[1].guest.submit(None, Action::Commit(Id([0; 32]))),
    ];
    for misdeed in misdeeds {
        let mut rig = deal.seat();
        misdeed(&mut rig);
        (0..deal.sealed.len())
            .filter(|&seat| seat != 1)
            .for_each(|seat| deal.commit(&mut rig, seat));
        rig.wait(10_000);
        assert!(rig.state().is_idle() && rig.state().latest.is_none());
        assert!(rig.state().seats.iter().flatten().all(|seated| !seated.ready));
        (0..deal.sealed.len()).for_each(|seat| deal.commit(&mut rig, seat));
        assert!(rig.state().running().is_some());
    }
}

#[test]
fn a_program_that_takes_over_a_ready_seat_must_commit_anew() {
    let deal = Deal::new(tables().remove(0), 1);
    let mut rig = deal.seat();
    deal.commit(&mut rig, 1);
    rig.connect(1);
    rig.settle();
    assert!(rig.state().seated(1).unwrap().ready);
    let restarted = rig.add("棋友", Wish::Any);
    rig.members[restarted].visitor.id = id(1);
    rig.settle();
    assert!(!rig.state().seated(1).unwrap().ready);
}

#[test]
fn a_game_outlasts_a_resignation_and_a_draw_needs_every_seat_still_in() {
    let deal = Deal::new(tables().remove(0), 1);
    let mut rig = deal.start(None);
    let mover = usize::from(deal.follow(&rig, &deal.sealed).unwrap().turn());
    let [quitter, third, fourth] = [1, 2, 3].map(|step| (mover + step) % 4);
    rig.wait(20_000);
    rig.act(third, Action::Offer(OfferKind::Draw)).unwrap();
    rig.act(quitter, Action::Resign).unwrap();
    assert_eq!(rig.game().offer, None);
    for action in [Action::Resign, Action::Offer(OfferKind::Draw), Action::Move("pass".into())] {
        rig.refuses(quitter, action, "seat_out");
    }
    // The mover's 30 seconds ran on meanwhile.
    rig.wait(10_000);
    let last = rig.game().plies.last().unwrap();
    assert_eq!((usize::from(last.seat), last.outcome()), (mover, Some("pass")));

    rig.act(third, Action::Offer(OfferKind::Draw)).unwrap();
    rig.act(fourth, Action::Answer(true)).unwrap();
    assert_eq!(rig.game().ending, None);
    rig.act(mover, Action::Answer(true)).unwrap();
    assert_eq!(rig.game().ending, Some(crate::games::Ending::draw("agreed")));
}
