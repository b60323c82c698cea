//! `deploy/nginx.conf` in a real nginx, with TLS, in front of two servers.

use std::{
    env, fs,
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
};

use net::{Failure, LinkError, Status, Terms};
use tokio_tungstenite::{connect_async, tungstenite::ClientRequestBuilder};

use crate::{
    play::{FIVE, timed},
    support::{Player, Server, eventually, signal},
};

/// Names the folder of a certificate that this process trusts.
const CERTIFIED: &str = "GOMOKU_TEST_CERTIFICATE";

/// The system's roots are chosen by a variable, so the test runs again in a process that has it.
fn run_again_with_a_certificate() {
    let folder = tempfile::tempdir().unwrap();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let certificate = folder.path().join("fullchain.pem");
    fs::write(&certificate, made.cert.pem()).unwrap();
    let key = made.signing_key.serialize_pem();
    fs::write(folder.path().join("privkey.pem"), key).unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .env(CERTIFIED, folder.path())
        .env("SSL_CERT_FILE", certificate)
        .output()
        .unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(said.contains("test result: ok. 1 passed"), "{said}");
}

struct Nginx {
    process: Child,
    address: String,
}

impl Nginx {
    /// Changes only addresses and paths.
    fn start(folder: &Path, servers: &[Server; 2]) -> Self {
        let [secure, plain] = [(); 2]
            .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
            .map(|free| free.local_addr().unwrap().to_string());
        let own_files = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let mut config = include_str!("../../../../deploy/nginx.conf").to_owned();
        for (shipped, here) in [
            ("127.0.0.1:8081", servers[0].address.clone()),
            ("127.0.0.1:8082", servers[1].address.clone()),
            ("listen 443", format!("listen {secure}")),
            ("listen 80", format!("listen {plain}")),
            ("/etc/ssl/gomoku/", String::new()),
            ("http {", format!("http {{ access_log off; {own_files}")),
        ] {
            assert!(config.contains(shipped), "{shipped}");
            config = config.replace(shipped, &here);
        }
        let file = folder.join("nginx.conf");
        fs::write(&file, config).unwrap();
        let launch = |program| {
            (Command::new(program)
                .arg("-p")
                .arg(folder)
                .arg("-c")
                .arg(&file))
            .args(["-g", "daemon off; pid nginx.pid; error_log stderr;"])
            .spawn()
        };
        let mut process = (launch("nginx").or_else(|_| launch("/usr/sbin/nginx")))
            .expect("nginx is missing; `cargo verify` installs it");
        eventually(|| {
            assert_eq!(process.try_wait().unwrap(), None);
            TcpStream::connect(&secure).is_ok()
        });
        let address = secure;
        Self { process, address }
    }

    fn at(&self) -> net::Server {
        format!("https://{}", self.address).parse().unwrap()
    }

    #[tokio::main(flavor = "current_thread")]
    async fn accepts_page_from(&self, origin: &str) -> bool {
        let url = format!("wss://{}/rooms/K7MQ2X", self.address);
        let request = (ClientRequestBuilder::new(url.parse().unwrap()))
            .with_header("origin", origin)
            .with_header("x-forwarded-for", "192.0.2.9");
        connect_async(request).await.is_ok()
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        signal(&self.process, "TERM");
        self.process.wait().unwrap();
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "nginx is installed only on Linux")]
fn nginx_spreads_rooms_and_lobbies_over_two_servers() {
    let Some(folder) = env::var_os(CERTIFIED).map(PathBuf::from) else {
        return run_again_with_a_certificate();
    };
    let mut servers = [(); 2].map(|()| Server::start(&[]));
    let nginx = Nginx::start(&folder, &servers);

    // Enough that one server does not get them all by chance.
    let invited = (0..12).map(|_| Player::pair(nginx.at(), Terms::default()));
    let paired = (0..12).map(|game| Player::paired(nginx.at(), timed(1000 + game)));
    let mut games = Vec::from_iter(invited.chain(paired));
    let rooms = (servers.each_ref()).map(|server| server.health()["rooms"].as_u64().unwrap());
    assert!(
        rooms[0] + rooms[1] == 24 && !rooms.contains(&0),
        "{rooms:?}"
    );

    // While a server is down its players wait, and are not sent to the other.
    let (opening, rest) = FIVE.split_at("h8 a1".len());
    games
        .iter_mut()
        .for_each(|game| Player::play(game, opening));
    servers[0].kill();
    let mut visitors = Vec::from_iter(games.iter().map(|game| Player::visiting(game[0].invite())));
    eventually(|| {
        visitors.iter_mut().for_each(Player::work);
        (visitors.iter()).all(|visitor| *visitor.client.status() != Status::Connecting)
    });
    let unreachable = Status::Failed(Failure::Link(LinkError::Unreachable));
    let count = |status| (visitors.iter().filter(|own| own.client.status() == status)).count();
    assert_eq!(
        [&unreachable, &Status::InRoom].map(count).map(|n| n as u64),
        rooms
    );
    servers[0].restart();
    games
        .iter_mut()
        .for_each(|game| Player::play(game, rest.trim()));

    assert!(nginx.accepts_page_from(&format!("https://{}", nginx.address)));
    assert!(!nginx.accepts_page_from("https://example.net"));
    let logs = servers.each_ref().map(Server::log).concat();
    assert!(logs.contains("example.net") && !logs.contains("192.0.2.9"));

    let other_name = nginx
        .at()
        .address
        .to_string()
        .replace("127.0.0.1", "localhost");
    let mut wary = Player::hosting(other_name.parse().unwrap(), Terms::default());
    wary.until_status(Status::Failed(Failure::Link(LinkError::Tls)));
}
