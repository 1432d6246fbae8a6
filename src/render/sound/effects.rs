//! Every effect and its recipe. The pitched ones share the music's scale.

use super::synth::Clip;

/// Declares [`Sound`] from lines of `Name, peak level, recipe;`.
macro_rules! sounds {
    ($clip:ident; $($name:ident, $peak:literal, $recipe:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($name,)*
        }

        impl Sound {
            pub(super) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(super) fn render(self) -> Vec<f32> {
                let mut $clip = Clip::new();
                match self {
                    $(Self::$name => $recipe.finish($peak),)*
                }
            }
        }
    };
}

sounds! { c;
    // On the boards.
    Wood, 0.6, c.wood(780.0, 0.09).at(0.0, 0.5).drum(190.0, 0.07);
    Capture, 0.8, c.at(0.0, 0.5).wood(1150.0, 0.05).at(0.04, 1.0).wood(520.0, 0.15).drum(130.0, 0.2);
    Check, 0.7, c.wood(780.0, 0.09).at(0.07, 0.45).gong(587.0, 0.8);
    Tile, 0.5, c.wood(1250.0, 0.05).at(0.0, 0.7).drum(250.0, 0.06);
    FightWon, 0.6, c.drum(170.0, 0.2).at(0.08, 0.6).bells(&[3, 7], 0.08, 0.35);
    FightLost, 0.6, c.drum(170.0, 0.2).at(0.08, 0.5).bend(390.0, 220.0, 0.3);
    BothFall, 0.7, c.drum(110.0, 0.4).tap(500.0, 0.55).at(0.0, 0.5).tap(1400.0, 0.3);
    Pebble, 0.5, c.stone(2050.0).at(0.035, 0.3).stone(2250.0);
    Slate, 0.6, c.wood(640.0, 0.08).drum(210.0, 0.05).at(0.0, 0.7).stone(2350.0);
    Shell, 0.6, c.wood(700.0, 0.08).drum(210.0, 0.05).at(0.0, 0.7).stone(2750.0);
    Twig, 0.5, c.tap(1700.0, 0.04).at(0.018, 0.6).wood(1020.0, 0.035).at(0.055, 0.3).tap(2300.0, 0.03);
    Mill, 0.5, c.stone(1800.0).at(0.06, 0.7).bells(&[5, 7, 8], 0.075, 0.45);

    // At any table.
    YourTurn, 0.16, c.bells(&[8], 0.0, 0.45);
    LowTime, 0.4, c.wood(1560.0, 0.07).bells(&[9], 0.0, 0.1);
    Offer, 0.35, c.bells(&[4, 4, 6], 0.12, 0.4);
    Came, 0.25, c.strings(&[0, 3], 0.1, 0.5);
    Went, 0.2, c.strings(&[2, -1], 0.12, 0.5);
    Chat, 0.18, c.bend(700.0, 1250.0, 0.07);
    Refused, 0.25, c.bend(250.0, 235.0, 0.08).at(0.1, 1.0).bend(220.0, 200.0, 0.11);
    Start, 0.5, c.gong(220.0, 1.3).at(0.1, 0.9).strings(&[0, 3, 5], 0.09, 0.9);
    Win, 0.55, c.strings(&[0, 1, 2, 3, 4, 5, 7], 0.07, 1.0).at(0.56, 0.9).bells(&[8, 10], 0.14, 1.0);
    Loss, 0.4, c.strings(&[2, 1, -1, -6], 0.24, 1.2);
    Draw, 0.4, c.strings(&[3, 1, 3], 0.2, 1.0).at(0.4, 0.8).strings(&[-2], 0.0, 1.1);

    // Among falling blocks.
    Count, 0.35, c.bells(&[3], 0.0, 0.3).at(0.0, 0.4).wood(880.0, 0.05);
    Go, 0.45, c.bells(&[8, 5], 0.0, 0.7).drum(150.0, 0.2);
    Shift, 0.12, c.wood(1400.0, 0.025);
    Turn, 0.13, c.bend(820.0, 1050.0, 0.045);
    Drop, 0.45, c.drum(160.0, 0.14).at(0.0, 0.6).wood(620.0, 0.06);
    Lock, 0.25, c.wood(440.0, 0.07);
    Hold, 0.2, c.whoosh(900.0, 1800.0, 0.09).at(0.05, 0.7).bells(&[2], 0.0, 0.12);
    Single, 0.3, c.bells(&[5, 6], 0.045, 0.28);
    Double, 0.36, c.bells(&[5, 7, 8], 0.05, 0.34);
    Triple, 0.43, c.bells(&[4, 6, 7, 9], 0.05, 0.42).at(0.0, 0.7).strings(&[-1], 0.0, 0.5);
    Quadruple, 0.55, c.drum(147.0, 0.3).bells(&[5, 6, 7, 8, 9, 10], 0.045, 0.6).at(0.0, 0.8).strings(&[0, 3], 0.1, 0.8);
    ItemGained, 0.22, c.at(0.12, 1.0).bells(&[11, 13], 0.06, 0.25);
    ItemUsed, 0.3, c.whoosh(700.0, 2600.0, 0.2).at(0.0, 0.5).bend(440.0, 990.0, 0.16);
    ItemDiscarded, 0.18, c.whoosh(1600.0, 500.0, 0.13);
    Attacked, 0.36, c.bend(640.0, 470.0, 0.11).at(0.11, 1.0).bend(600.0, 400.0, 0.15);
    Helped, 0.32, c.bend(440.0, 590.0, 0.16).at(0.1, 0.7).bells(&[7, 9], 0.09, 0.45);
    Rise, 0.42, c.drum(105.0, 0.18).whoosh(250.0, 620.0, 0.2);
    Sink, 0.3, c.whoosh(1100.0, 280.0, 0.3).at(0.0, 0.5).bend(590.0, 295.0, 0.25);
    Quake, 0.55, c.whoosh(320.0, 160.0, 0.6).drum(95.0, 0.3).at(0.13, 0.8).drum(120.0, 0.2).at(0.27, 0.6).drum(85.0, 0.3);
    Swap, 0.32, c.bend(330.0, 990.0, 0.3).at(0.06, 1.0).bend(990.0, 330.0, 0.3);
    Overtime, 0.6, c.drum(140.0, 0.25).at(0.16, 1.0).drum(140.0, 0.25).at(0.32, 0.8).gong(330.0, 1.2);
    Knockout, 0.55, c.gong(147.0, 1.0).drum(100.0, 0.3).at(0.05, 0.6).bend(520.0, 160.0, 0.45);

    // In their modern style.
    Spin, 0.42, c.whoosh(600.0, 3200.0, 0.16).at(0.0, 0.6).bend(520.0, 1320.0, 0.13).at(0.1, 0.8).gong(880.0, 0.45);
    MiniSpin, 0.26, c.whoosh(1200.0, 2800.0, 0.09).at(0.0, 0.6).bend(990.0, 1480.0, 0.09);
    BackToBack, 0.36, c.at(0.14, 1.0).strings(&[3, 8], 0.0, 0.6).at(0.24, 0.9).strings(&[5, 10], 0.0, 0.7);
    Emptied, 0.6, c.gong(294.0, 1.4).at(0.12, 0.8).bells(&[5, 7, 8, 10, 12, 13, 15], 0.06, 0.7);
    Cancel, 0.36, c.stone(1320.0).at(0.0, 0.6).gong(1175.0, 0.22).at(0.03, 0.5).whoosh(3000.0, 900.0, 0.14);
    Sent, 0.24, c.at(0.06, 1.0).whoosh(400.0, 2200.0, 0.24);
    Due, 0.3, c.wood(260.0, 0.08).at(0.09, 1.0).wood(260.0, 0.08);
    Aim, 0.2, c.wood(1900.0, 0.03).at(0.05, 1.0).wood(2400.0, 0.03);
    Combo2, 0.30, c.at(0.02, 1.0).strings(&[3], 0.0, 0.4).at(0.02, 0.4).bells(&[8], 0.0, 0.25);
    Combo3, 0.32, c.at(0.02, 1.0).strings(&[4], 0.0, 0.4).at(0.02, 0.4).bells(&[9], 0.0, 0.25);
    Combo4, 0.34, c.at(0.02, 1.0).strings(&[5], 0.0, 0.4).at(0.02, 0.4).bells(&[10], 0.0, 0.25);
    Combo5, 0.36, c.at(0.02, 1.0).strings(&[6], 0.0, 0.4).at(0.02, 0.4).bells(&[11], 0.0, 0.25);
    Combo6, 0.38, c.at(0.02, 1.0).strings(&[7], 0.0, 0.4).at(0.02, 0.4).bells(&[12], 0.0, 0.25);
    Combo7, 0.40, c.at(0.02, 1.0).strings(&[8], 0.0, 0.4).at(0.02, 0.4).bells(&[13], 0.0, 0.25);
    Combo8, 0.42, c.at(0.02, 1.0).strings(&[9], 0.0, 0.4).at(0.02, 0.4).bells(&[14], 0.0, 0.25);
    Combo9, 0.44, c.at(0.02, 1.0).strings(&[10], 0.0, 0.4).at(0.02, 0.4).bells(&[15], 0.0, 0.25);
}
