//! The command line.

use std::{net::SocketAddr, path::PathBuf};

use clap::{CommandFactory, Parser};
use text::{Lang, tr};

#[derive(Parser)]
#[command(name = "gomoku-server", disable_help_flag = true)]
pub struct Options {
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    #[arg(long, value_name = "DIR", default_value = "dist/web")]
    pub web: PathBuf,
    #[arg(long, value_name = "en|zh", default_value = Lang::of_system().tag())]
    pub lang: Lang,
    #[arg(long, short)]
    help: bool,
}

impl Options {
    /// Exits after `--help` or a mistake.
    pub fn from_command_line() -> Self {
        // Help is an ordinary flag, so that its language is known before it is shown.
        let options = Self::parse();
        if options.help {
            let lang = options.lang;
            let mut command = Self::command()
                .about(tr!(lang, "server-about"))
                .mut_args(|flag| {
                    let help = tr!(lang, &format!("server-flag-{}", flag.get_id()));
                    flag.help(help)
                });
            print!("{}", command.render_help());
            std::process::exit(0);
        }
        options
    }
}
