## The way in

way-create = Create
way-create-about = Make a room, and send its link to a friend.
way-join = Join
way-join-about = Enter the link or the code that a friend sent.
way-pair = Quick
way-pair-about = Play the next person who wants the same game.
way-direct = Direct
way-direct-about = Play with no server. One of you hosts, with the address empty or a port. The other types the host’s address, and joins.
name = Name
your-name = Your name
server = Server
server-address = Server address
server-usual = Unless you name another, the server is { $address }
address = Address
direct-address = The host’s address
invite-or-code = Invite link or code
create-room = Create room
join-room = Join room
find-opponent = Find an opponent
join-directly = Join the host
host-directly = Host a game

## The room

waiting-for-friend = Waiting for your friend to take the seat.
room-code = Room code
room-code-is = Room code: { $code }
qr-code = The invite as a QR code
copy-invite = Copy link
share-invite = Share
invite-is-local = This link works only on this computer. To reach others, start the server with “cargo web --lan”, or use one with a public address.
guest-is-seated = { $name } has taken the other seat.
free-the-seat = Free the seat
hand-over = Another browser or device
ask-pin = Move my seat there
pin = Six digits
redeem-pin = Take over
redeem-pin-about = If a seat here is yours, choose “Move my seat there” where you play now.
to-the-board = To the board
leave-room = Leave
leave-room-question = Leave this game?
leave-room-about = You lose the game if you leave it now.
still-in-room = Finish or leave your online game first.

## At its table

seat-free = Free seat
invites-you = { $name } invites you to play.
take-the-seat = Take the seat
show-invite = Show the invite
play-here = Play here
offer-draw = Draw
rematch = Rematch
accept = Accept
decline = Decline
withdraw = Withdraw
awaiting-answer = Waiting for { $name } to answer.
status-forfeits-in = { $presence } · loses in { $time }
watchers = { $count } watching
chat = Chat
chat-unread = { $count ->
    [0] Chat
   *[other] Chat { $count }
}
chat-none = No messages yet.
chat-is-muted = The chat is muted.
chat-message = Say something
chat-send = Send
chat-mute = Mute the chat
chat-unmute = Unmute the chat
