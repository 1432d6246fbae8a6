use super::mixer::{CEILING, MOST_VOICES, Mixer};
use super::string::{Pluck, Touch, pitch};
use super::{RATE, Sound, samples};
use crate::store::Volumes;

fn peak(clip: &[f32]) -> f32 {
    clip.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn mixer(effects: u8, music: u8) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.set_volumes(Volumes { effects, music });
    mixer
}

/// To 16 bits.
fn begins_with_wood(heard: &[f32]) -> bool {
    Sound::Wood.render().iter().enumerate().all(|(at, wood)| (wood - heard[at]).abs() < 2e-5)
}

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut heard = vec![f32::NAN; samples(seconds)];
    heard.chunks_mut(480).for_each(|block| mixer.fill(block));
    heard
}

#[test]
fn every_sound_is_audible_short_in_range_and_starts_and_ends_at_rest() {
    for sound in Sound::ALL {
        let clip = sound.render();
        assert!(clip.iter().all(|sample| sample.is_finite()), "{sound:?}");
        assert!((0.1..CEILING).contains(&peak(&clip)), "{sound:?}");
        assert!((samples(0.02)..samples(2.0)).contains(&clip.len()), "{sound:?}");
        assert!(clip[0].abs() < 0.001 && peak(&clip[clip.len() - 48..]) < 0.002, "{sound:?}");
        assert!((clip.iter().sum::<f32>() / clip.len() as f32).abs() < 0.01, "{sound:?}");
    }
}

#[test]
fn no_two_sounds_are_alike() {
    let clips: Vec<_> = Sound::ALL.iter().map(|sound| (sound, sound.render())).collect();
    for (index, (one, a)) in clips.iter().enumerate() {
        for (other, b) in &clips[..index] {
            let likeness = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
            assert!(likeness.abs() < 0.8, "{one:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn a_string_is_in_tune() {
    for degree in [-6, 0, 3, 8] {
        let note: Vec<_> = Pluck::new(pitch(degree), 1.0, 1.0, Touch::Open).collect();
        let ten_periods = 10.0 * RATE as f32 / pitch(degree);
        let lags = (0.96 * ten_periods) as usize..(1.04 * ten_periods) as usize;
        let fit = |lag: &usize| dot(&note[..8000], &note[*lag..]);
        let best = lags.max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap();
        assert!((best as f32 / ten_periods - 1.0).abs() < 0.002, "{degree}");
    }
}

#[test]
fn each_volume_scales_and_mutes_only_its_own_share() {
    let heard = |effects, music| {
        let mut mixer = mixer(effects, music);
        mixer.play(Sound::Wood, 0);
        listen(&mut mixer, 2.0)
    };
    let (effect, tune) = (heard(10, 0), heard(0, 10));
    assert!(begins_with_wood(&effect) && peak(&effect[samples(0.5)..]) == 0.0);
    assert_eq!(peak(&heard(5, 0)), peak(&effect) / 4.0);
    assert!(peak(&tune) > 0.05 && peak(&tune) < peak(&effect) / 2.0);
    assert_eq!(peak(&heard(0, 5)), peak(&tune) / 4.0);
    assert_eq!(peak(&heard(0, 0)), 0.0);
    assert!(heard(200, 0) == effect);
}

#[test]
fn muting_fades_at_once_and_leaves_the_mixer_idle() {
    let mut mixer = mixer(10, 10);
    mixer.play(Sound::Start, 0);
    listen(&mut mixer, 0.2);
    mixer.set_volumes(Volumes::OFF);
    assert!(peak(&listen(&mut mixer, 0.03)) > 0.01);
    assert_eq!(peak(&listen(&mut mixer, 2.0)), 0.0);
    assert!(mixer.is_silent());
}

#[test]
fn a_delayed_sound_waits_and_its_twin_is_left_out() {
    let mut mixer = mixer(10, 0);
    (1000..1010).for_each(|delay| mixer.play(Sound::Wood, delay));
    let heard = listen(&mut mixer, 0.5);
    assert!(peak(&heard[..1000]) == 0.0 && begins_with_wood(&heard[1000..]));
}

#[test]
fn a_crowd_of_sounds_is_bounded_and_does_not_clip() {
    let heard = |sounds: &[Sound]| {
        let mut mixer = mixer(10, 10);
        sounds.iter().for_each(|&sound| mixer.play(sound, 0));
        listen(&mut mixer, 1.0)
    };
    let all = heard(Sound::ALL);
    assert!(all == heard(&Sound::ALL[..MOST_VOICES]));
    assert!(all != heard(&Sound::ALL[..MOST_VOICES - 1]));
    assert!((peak(&all) - CEILING).abs() < 0.001);
}
