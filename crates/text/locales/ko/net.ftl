net-host = 방장
net-guest = 게스트
net-chat-line = { $name }: { $text }
net-presence-here = 접속 중
net-presence-hidden = 자리 비움
net-presence-gone = 연결 끊김
net-presence-left = 나감

net-connecting = 연결 중…
net-pairing = 같은 방식을 원하는 상대를 찾는 중…
net-waiting = 방장을 기다리는 중입니다. 첫 수를 둘 때까지 응답하지 않는 프로그램도 있습니다…
net-connected = 연결되었습니다.
net-reconnecting = 연결이 끊겼습니다. 다시 연결하는 중…
net-taken-over = 내 자리가 다른 탭이나 창에서 열려 있습니다.
net-left = 방에서 나왔습니다.

net-seated-first = 선공입니다.
net-seated-second = 후공입니다.
net-watching = 관전 중입니다.
net-resumed = 지금까지 { $moves }수 진행되었습니다.
net-taken-back = { $moves ->
    [0] 처음으로 물렀습니다.
   *[other] { $moves }수째까지 물렀습니다.
}
net-proposes-undo = { $name } 님이 무르기를 요청합니다.
net-proposes-draw = { $name } 님이 무승부를 제안합니다.
net-proposes-rematch = { $name } 님이 재대국을 신청합니다.
net-declines-undo = { $name } 님이 무르기를 거절했습니다.
net-declines-draw = { $name } 님이 무승부를 거절했습니다.
net-declines-rematch = { $name } 님이 재대국을 거절했습니다.
net-withdraws = { $name } 님이 요청을 취소했습니다.
net-sat = { $name } 님이 자리에 앉았습니다.
net-unseated = { $name } 님이 자리에서 일어났습니다.
net-is-here = { $name } 님이 돌아왔습니다.
net-is-hidden = { $name } 님이 잠시 자리를 비웠습니다.
net-is-gone = { $name } 님의 연결이 끊겼습니다.
net-is-left = { $name } 님이 나갔습니다.
net-may-forfeit = { $name } 님의 연결이 끊겼습니다. { $minutes }분 안에 돌아오지 않으면 몰수패가 됩니다.
net-pin = 다른 브라우저에서 초대 링크를 열고 { $pin } 코드를 입력하세요. 코드는 한 번만 쓸 수 있습니다.

net-not-in-room = 방에 연결되어 있지 않습니다.
net-not-seated = 대국자만 할 수 있습니다.
net-no-free-seat = 두 자리가 모두 찼습니다.
net-seat-was-freed = 방장이 내 자리를 다른 사람에게 내주었습니다. 관전은 할 수 있습니다.
net-no-opponent = 아직 상대가 자리에 앉지 않았습니다.
net-not-allowed = 그렇게 할 권한이 없습니다.
net-stale = 늦었습니다. 대국이 이미 진행되었습니다.
net-proposal-open = 아직 응답을 기다리는 요청이 있습니다.
net-nothing-to-undo = 무를 수 있는 수가 없습니다.
net-not-over = 먼저 이 대국을 끝내세요.
net-play-has-begun = 자리는 대국 시작 전에만 비울 수 있습니다.
net-wrong-pin = 코드가 틀렸거나 만료되었습니다. 자리에 앉아 있는 기기에서 새로 받으세요.
net-moves-only = 상대 프로그램은 착수만 지원합니다. 채팅, 무르기, 재대국은 할 수 없습니다.
net-too-long = 메시지는 { $limit }자까지 쓸 수 있습니다.
net-backlog = 방에서 아직 응답이 없습니다. 잠시 기다려 주세요.

net-garbled = 두 프로그램이 서로 호환되지 않습니다. 양쪽 모두 업데이트하세요.
net-outdated = 게임 버전이 낮아 이 방에 들어갈 수 없습니다. 업데이트하거나 페이지를 새로 고치세요.
net-other-outdated = 서버나 방장의 게임 버전이 낮아 업데이트가 필요합니다.
net-no-such-room = 없는 방입니다. 코드를 확인하세요. 오래된 방은 만료됩니다.
net-room-damaged = 이 방은 손상되어 서버가 읽을 수 없습니다. 새 방을 만드세요.
net-room-full = 방이 가득 찼습니다.
net-handed-over = 내 자리가 다른 브라우저로 옮겨졌습니다.
net-busy = 서버가 혼잡합니다. 잠시 후 다시 시도하세요.
net-unreachable = 서버에 연결할 수 없습니다. 주소와 네트워크를 확인하세요.
net-no-server = 온라인 대국에는 게임 서버가 필요한데, 이 주소에는 없습니다.
net-forbidden = 서버가 이 페이지의 접속을 받지 않습니다. 서버 운영자가 --allow-origin 옵션으로 허용할 수 있습니다.
net-tls = 보안 연결에 실패했습니다. 서버 인증서를 확인하거나, http://로 시작하는 주소인지 확인하세요.
net-insecure = HTTPS 페이지에서는 HTTPS 서버만 쓸 수 있습니다.
net-dropped = 연결이 끊겼습니다.
net-no-udp = 직접 연결은 데스크톱 버전이나 터미널에서만 됩니다.

net-bad-code = 초대 링크나 방 코드를 입력하세요. 코드는 영문과 숫자 6자리이며 0, 1, I, L, O는 쓰지 않습니다.
net-bad-pin = 코드는 숫자 6자리입니다.
net-bad-address = 올바른 주소가 아닙니다. example.org 또는 192.168.1.5:8080처럼 입력하세요.
net-no-code = 주소에 방 코드가 없습니다. 초대 링크 전체를 쓰거나, 한 칸 띄고 코드를 입력하세요.
net-code-needs-server = 코드만으로는 서버를 알 수 없습니다. 초대 링크 전체를 쓰거나, 코드 앞에 주소를 입력하세요.
