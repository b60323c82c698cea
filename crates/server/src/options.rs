//! The command line.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use clap::{CommandFactory, Parser};
use directories::BaseDirs;
use ipnet::IpNet;
use net::Address;
use text::{Lang, tr};

use crate::origin::Origin;

#[derive(Parser)]
#[command(name = "gomoku-server", disable_help_flag = true)]
pub struct Options {
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    #[arg(long, value_name = "URL")]
    pub public_url: Option<Address>,
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',')]
    pub allow_origin: Vec<Origin>,
    #[arg(long, value_name = "IP[/BITS]", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub max_connections: usize,
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    pub max_rooms: usize,
    #[arg(long, value_name = "LANG", default_value = Lang::of_system().tag())]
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

    /// The usual folder is the user's, so rooms outlast rebuilds and `cargo clean`.
    pub fn data(&self) -> PathBuf {
        const NAME: &str = "gomoku-server";
        let usual = || Some(BaseDirs::new()?.data_local_dir().join(NAME));
        self.data.clone().or_else(usual).unwrap_or(NAME.into())
    }
}

fn network(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    (text.parse::<IpAddr>().map(IpNet::from)).or_else(|_| text.parse())
}
