## The way in

way-create = 만들기
way-create-about = 방을 만들고 친구에게 링크를 보냅니다.
way-join = 참가
way-join-about = 친구가 보낸 링크나 코드를 입력합니다.
way-pair = 매칭
way-pair-about = 같은 방식을 원하는 사람과 바로 대국합니다.
way-direct = 직접
way-direct-about = 서버 없이 대국합니다. 한 명은 주소를 비우거나 포트만 입력해 방장이 되고, 다른 한 명은 방장의 주소를 입력해 참가합니다.
name = 이름
your-name = 내 이름
server = 서버
server-address = 서버 주소
server-usual = 따로 지정하지 않을 때의 서버: { $address }
address = 주소
direct-address = 방장의 주소
invite-or-code = 초대 링크 또는 코드
create-room = 방 만들기
join-room = 방 참가
find-opponent = 상대 찾기
join-directly = 방장에게 연결
host-directly = 대국 열기

## The room

waiting-for-friend = 친구가 자리에 앉기를 기다리는 중입니다.
room-code = 방 코드
room-code-is = 방 코드: { $code }
qr-code = 초대 QR 코드
copy-invite = 링크 복사
share-invite = 공유
invite-is-local = 이 링크는 이 컴퓨터에서만 열립니다. 다른 사람을 초대하려면 “cargo web --lan” 명령으로 서버를 시작하거나 공개 주소가 있는 서버를 쓰세요.
guest-is-seated = { $name } 님이 맞은편에 앉았습니다.
free-the-seat = 자리 비우기
hand-over = 다른 브라우저나 기기
ask-pin = 내 자리 옮기기
pin = 숫자 6자리
redeem-pin = 이어받기
redeem-pin-about = 여기에 내 자리가 있다면, 지금 대국 중인 기기에서 “내 자리 옮기기”를 선택하세요.
to-the-board = 대국 화면으로
leave-room = 나가기
leave-room-question = 대국에서 나갈까요?
leave-room-about = 지금 나가면 패배로 처리됩니다.
still-in-room = 먼저 온라인 대국을 끝내거나 방에서 나가세요.

## At its table

seat-free = 빈자리
invites-you = { $name } 님이 대국에 초대합니다.
take-the-seat = 자리에 앉기
show-invite = 초대 보기
play-here = 여기서 두기
offer-draw = 무승부
rematch = 재대국
accept = 수락
decline = 거절
withdraw = 요청 취소
awaiting-answer = { $name } 님의 응답을 기다리는 중입니다.
status-forfeits-in = { $presence } · { $time } 후 패배
watchers = { $count }명 관전 중
chat = 채팅
chat-unread = { $count ->
    [0] 채팅
   *[other] 채팅 { $count }
}
chat-none = 아직 메시지가 없습니다.
chat-is-muted = 채팅을 숨겼습니다.
chat-message = 메시지 입력
chat-send = 전송
chat-mute = 채팅 숨기기
chat-unmute = 채팅 다시 보기
