//! Wrong arguments, `--help` and the choice of language.

use crate::command::{command, finish, run};

#[test]
fn a_wrong_argument_gets_one_line_and_status_2() {
    for (arguments, message) in [
        ("rps --best-of 4", "\"4\" is not valid for --best-of: use an odd number from 1 to 99."),
        ("rps --rounds -1", "\"-1\" is not valid for --rounds: use a number from 1 to 100000."),
        ("rps --best-of 3 --rounds 3", "--best-of and --rounds cannot be used together."),
        ("rps --name", "--name needs a value."),
        ("--lang fr", "\"fr\" is not valid for --lang: use es or en."),
        ("mastremind", "\"mastremind\" is not known here: did you mean mastermind?"),
        ("rps --\x1b[2J", "\"--�[2J\" is not known here: --help lists what you can use."),
        ("mastermind 1237", "There is no colour 7 on this board: they go from 1 to 6."),
        ("mastermind azul verde --lang es", "Hay 2 de 4 colores: faltan 2."),
        ("--lang es mastermind --rows 21", "«21» no vale para --rows: usa un número del 1 al 20."),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, ran.out.as_str(), ran.err.trim_end()), (2, "", message));
    }
}

#[test]
fn help_is_in_the_chosen_language() {
    for arguments in ["--help", "rps -h", "mastermind --help"] {
        let ran = run(&format!("{arguments} --lang es"), "");
        assert_eq!(ran.status, 0);
        assert_has!(ran.out, "Uso: recreo", "Opciones generales:");
        for english in ["Usage", "Options", "Commands", "Arguments", "Print", "default"] {
            assert!(!ran.out.contains(english), "{english} in {}", ran.out);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_flag_outranks_the_locale() {
    assert_has!(finish(command("--help").env("LC_ALL", "es_AR.UTF-8")).out, "Uso:");
    assert_has!(finish(command("--help --lang en").env("LC_ALL", "es_AR.UTF-8")).out, "Usage:");
}
