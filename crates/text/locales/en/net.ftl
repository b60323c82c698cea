net-host = Host
net-guest = Guest
net-chat-line = { $name }: { $text }
net-presence-here = Here
net-presence-hidden = Away
net-presence-gone = Disconnected
net-presence-left = Left

net-connecting = Connecting…
net-pairing = Looking for someone who wants the same game…
net-waiting = Waiting for the host. Some programs say nothing until their first move…
net-connected = Connected.
net-reconnecting = The connection was lost. Reconnecting…
net-taken-over = Your seat is now open in another tab or window.
net-left = You have left the room.

net-seated-first = You are the first player.
net-seated-second = You are the second player.
net-watching = You are watching.
net-resumed = { $moves ->
    [1] The game has 1 move so far.
   *[other] The game has { $moves } moves so far.
}
net-taken-back = { $moves ->
    [0] Taken back to the start.
   *[other] Taken back to move { $moves }.
}
net-proposes-undo = { $name } asks to take back their last move.
net-proposes-draw = { $name } offers a tie.
net-proposes-rematch = { $name } offers a rematch.
net-declines-undo = { $name } declines to undo.
net-declines-draw = { $name } declines the tie.
net-declines-rematch = { $name } declines the rematch.
net-withdraws = { $name } has changed their mind.
net-sat = { $name } is at the table.
net-unseated = { $name } no longer has a seat.
net-is-here = { $name } is back.
net-is-hidden = { $name } is away.
net-is-gone = { $name } is disconnected.
net-is-left = { $name } has left.
net-may-forfeit = { $name } is disconnected, and forfeits unless back within { $minutes } minutes.
net-pin = Open the invite in the other browser, and enter { $pin } there. The code works once.

net-not-in-room = You are not connected to the room.
net-not-seated = Only the players can do that.
net-no-free-seat = Both seats are taken.
net-seat-was-freed = The host has freed your seat for someone else. You can watch.
net-no-opponent = Nobody has taken the other seat yet.
net-not-allowed = That is not for you to do.
net-stale = Too late: the game has moved on.
net-proposal-open = A request is still waiting for its answer.
net-nothing-to-undo = You have no move to take back.
net-not-over = Finish this game first.
net-play-has-begun = A seat can be freed only before play begins.
net-wrong-pin = That code is wrong or has expired. Get a new one where you have the seat.
net-moves-only = The other program knows only moves: there is no chat, undo or rematch.
net-too-long = A message can have { $limit } characters at most.
net-backlog = The room has not answered yet. Wait a moment.

net-garbled = The two programs do not understand each other. Update both.
net-outdated = This version of the game is too old for that room. Update it, or reload the page.
net-other-outdated = The server or host runs an older version of the game, and needs updating.
net-no-such-room = There is no such room. Check the code; old rooms expire.
net-room-damaged = This room is damaged, and the server cannot read it. Please create a new room.
net-room-full = The room is full.
net-handed-over = Your seat has moved to another browser.
net-busy = The server is too busy. Try again in a moment.
net-unreachable = The server cannot be reached. Check the address and your connection.
net-no-server = Online play needs a game server, and there is none at this address.
net-forbidden = That server does not accept this page. Its owner can allow it with --allow-origin.
net-tls = No secure connection could be made. Check the server’s certificate, or whether its address begins with http://.
net-insecure = A page on HTTPS can use only a server on HTTPS.
net-dropped = The connection was lost.
net-no-udp = Direct play needs the desktop game or the terminal.

net-bad-code = Enter an invite link or a room’s code: six letters and digits, never 0, 1, I, L or O.
net-bad-pin = The code has six digits.
net-bad-address = That is not an address. Write it like example.org or 192.168.1.5:8080.
net-no-code = That address names no room. Use the whole invite link, or add the code after a space.
net-code-needs-server = A code needs its server. Use the whole invite link, or write the address before the code.
