use super::*;
use crate::table::Portrait;

#[test]
fn a_second_copy_goes_on_under_another_nickname() {
    let computer = Computer::new();
    let (store, first) = (&computer.store, computer.sign_in("青竹"));
    let second = store.sign_in(None, Lang::En).unwrap();
    assert_eq!(&**second.profile.name(), "青竹2");
    assert_eq!(second.instead_of.as_deref(), Some("青竹"));
    assert_ne!(first.id(), second.profile.id());
    assert_eq!(
        store.sign_in(Some(nickname("青竹")), Lang::En).err().unwrap().code,
        "profile_in_use"
    );
    assert_eq!(
        store.choose(&store.roster().accounts[0], None).err().unwrap().code,
        "profile_in_use"
    );

    let id = first.id();
    drop((first, second));
    assert_eq!(store.sign_in(None, Lang::En).unwrap().profile.id(), id);
}

#[test]
fn renaming_keeps_the_key_and_a_name_is_never_a_path() {
    let computer = Computer::new();
    let mut profile = computer.store.sign_in(None, Lang::En).unwrap().profile;
    assert!(!profile.is_named());
    let (id, portrait) = (profile.id(), Portrait { avatar: 200, ..Portrait::default() });
    computer.sign_in("CON");
    assert_eq!(profile.restyle(nickname("CON"), portrait).unwrap_err().code, "profile_name_taken");
    profile.restyle(nickname("../x"), portrait).unwrap();
    drop(profile);
    let again = computer.sign_in("../x");
    assert_eq!((again.id(), again.is_named(), again.portrait()), (id, true, portrait));
    assert_eq!(again.folder().parent(), Some(&*computer.path("profiles")));
    let stems = ["../x", "CON", "C:\\a.exe", "青竹"].map(crate::store::archive::file_stem);
    assert_eq!(stems, ["lanting-x", "lanting-CON", "lanting-Caexe", "lanting-青竹"]);
}

#[test]
fn a_password_is_set_changed_and_removed_around_one_key() {
    let computer = Computer::new();
    let (store, mut profile) = (&computer.store, computer.sign_in("甲"));
    let (key, account) = (profile.key().to_bytes(), store.roster().accounts.remove(0));
    for (new, wrong) in [("一", ""), ("二", "一"), ("", "")] {
        profile.set_password(password(new).as_ref()).unwrap();
        let text = fs::read_to_string(profile.folder().join("profile")).unwrap();
        assert_eq!(text.contains(&crate::table::Id(key).to_string()), new.is_empty());
        drop(profile);
        let open = |text| store.choose(&account, password(text).as_ref());
        assert_eq!(open(wrong).is_ok(), new.is_empty());
        profile = open(new).unwrap().profile;
        assert_eq!(profile.key().to_bytes(), key);
    }
}

#[test]
fn a_changed_key_or_an_endless_derivation_is_damage() {
    let computer = Computer::sampled();
    for account in computer.store.roster().accounts {
        let path = account.folder.join("profile");
        let text = fs::read_to_string(&path).unwrap();
        let changed = match account.has_password() {
            true => text.replace(r#""passes":3"#, r#""passes":4000000000"#),
            false => text.replace(&account.id().to_string(), &"0".repeat(64)),
        };
        fs::write(path, changed).unwrap();
    }
    let roster = computer.store.roster();
    assert_eq!((roster.accounts.len(), roster.warnings.len()), (0, 2));
    let messages: String = roster.warnings.iter().map(|it| it.message(Lang::En)).collect();
    assert!(messages.contains("does not fit") && messages.contains("out of range"), "{messages}");
}
