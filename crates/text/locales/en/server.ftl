server-about = Serves the web game.
server-flag-listen = The address and port to listen on
server-flag-web = The folder of the web game
server-flag-lang = The language of messages
server-flag-help = Show this help

server-serving = The game is at { $url }
server-no-page = { $folder } has no index.html. Build the game with “cargo web --build”, or name its folder with --web.
server-cannot-listen = Cannot listen on { $address }: { $cause }
