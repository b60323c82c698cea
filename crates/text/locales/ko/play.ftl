help-play = 사람 또는 컴퓨터와 대국
help-play-vs = 컴퓨터와 대국(레벨 1~8)
help-play-as = 나(플레이어 1)의 시작 색: black(기본값), white, random
help-play-save = 한 수마다 새 .sgf, .psq, .txt 파일에 기보 저장
help-play-opening = 오프닝: free(기본값), swap, pro, long-pro, swap2, soosyrv-8, taraguchi-10
help-play-clock = 제한 시간: 5+3은 5분에 한 수마다 3초 추가, 30s는 한 수에 30초(기본값: none)
help-play-name = 나(플레이어 1)의 이름
help-play-room = 초대 링크의 방에 들어가거나, 이 주소의 서버에 방 만들기
help-play-pair = 서버 주소와 함께 사용: 같은 방식을 원하는 사람과 대국
help-play-watch = 초대 링크와 함께 사용: 자리에 앉지 않고 관전
help-play-pin = 초대 링크와 함께 사용: 숫자 6자리로 다른 기기의 내 자리 이어받기
help-play-data = 방의 자리 정보를 기본 폴더 대신 이 폴더에 저장
help-play-host-udp = 서버 없이 이 포트나 주소에서 대국 열기(기본값: 포트 8888)
help-play-join-udp = 이 주소에서 열린 대국에 참가

play-welcome = { $variant }. c3 같은 좌표나 help를 입력하세요.
play-orders =
    대국 중 입력할 수 있는 명령:
      h8         h열 8행에 착수(a1은 왼쪽 아래)
      8.8        행.열로 착수(왼쪽 위에서 1부터 셈)
      undo       무르기(컴퓨터의 응수 포함)
      redo       무른 수 다시 두기
      hint       좋은 수와 그 이유
      pass       패스(렌주룰만)
      resign     기권
      draw       양쪽이 동의하면 무승부
      board      판과 남은 시간 다시 표시
      save FILE  기보를 .sgf, .psq, .txt로 저장
      help       이 목록
      quit       나가기

    괄호는 마지막 수입니다. 색 없이 표시할 때 X는 흑, O는 백, !는 금수 자리입니다.
    오프닝에서 *는 다음 돌을 놓을 수 있는 곳, ?는 5수 후보입니다.
    기본 대국은 15 × 15 자유룰입니다.
play-all-orders =
    { play-orders }

    온라인 대국에는 힌트가 없고, undo와 draw는 상대의 동의가 필요합니다. 추가 명령:
      yes, no       요청에 응답(no는 내 요청 취소에도 사용)
      rematch       자리를 바꿔 재대국 신청
      say TEXT      채팅
      mute, unmute  다른 사람의 채팅 숨기기, 다시 보기
      invite        링크나 주소 다시 표시
      sit           빈자리에 앉기
      free          대국 시작 전에 게스트를 관전자로 전환(방장만)
      handover      자리를 다른 기기로 옮길 숫자 6자리 받기

    양쪽 모두 착수한 뒤에 나가면 패배로 처리됩니다.
play-malformed = 좌표도 명령도 아닙니다. c3, 3.3 같은 좌표나 help를 입력하세요.
play-off-board = { $point } 자리는 판 밖입니다. 범위는 a1~{ $corner } 또는 1.1~{ $size }.{ $size }입니다.
play-no-file-name = 파일 이름을 지정하세요. 예: save game.sgf
play-undone = { $count }수 물렀습니다.
play-nothing-to-undo = 무를 수 있는 수가 없습니다.
play-nothing-to-redo = 다시 둘 수 있는 수가 없습니다.
play-saved = { $name } 파일을 저장했습니다.
play-file-exists = { $name } 파일이 이미 있습니다. 다른 이름을 지정하세요.
play-moves = 수순: { $moves }
play-cannot-read = 입력을 읽을 수 없습니다: { $cause }
play-computer-plays-on = 컴퓨터는 계속 두기를 원합니다.
play-only-online = 온라인 대국에서만 쓸 수 있습니다.
play-nothing-to-say = 메시지를 함께 입력하세요. 예: say 안녕하세요

play-you = 나
play-computer = 컴퓨터
play-player = 플레이어 { $number }
play-label = { $name }({ $role })
play-you-won = 이겼습니다.
play-won = { $name }의 승리입니다.

play-named = 이 주형은 { $name }입니다.
play-choice = { $number } 또는 { $word }: { $choice }
play-type-count = 1부터 8까지의 숫자를 입력하세요.
play-word-take-black = black
play-word-take-white = white
play-word-add-two = add
play-word-count-10 = ten

play-pair-needs-server = --pair 옵션을 쓰려면 --room에 방 코드 없이 서버 주소를 지정하세요.
play-needs-invite = --watch, --pin 옵션을 쓰려면 --room에 초대 링크를 지정하세요.
play-invite = 초대 링크: { $link }
play-host-decides = 대국 방식과 흑백은 방장이 정하므로, 지정한 옵션과 다릅니다.
play-may-sit = 빈자리가 있습니다. 앉으려면 sit을 입력하세요.
play-may-rematch = 재대국은 rematch, 나가려면 quit을 입력하세요.
play-yes-or-no = yes 또는 no를 입력하세요.
play-asked = 상대에게 요청했습니다. 취소하려면 no를 입력하세요.
play-nothing-asked = 응답할 요청이 없습니다.
play-no-hints = 온라인 대국에서는 힌트를 쓸 수 없습니다.
play-seat-not-stored = 자리 정보를 저장하지 못해({ $cause }) 이 터미널을 닫으면 자리로 돌아올 수 없습니다. --data 옵션으로 다른 폴더를 지정할 수 있습니다.
play-only-rooms = 서버의 방에서만 쓸 수 있습니다.
play-muted = 채팅을 숨겼습니다. 다시 보려면 unmute를 입력하세요.
play-unmuted = 채팅을 다시 표시합니다.
play-pin = 또는 다른 터미널에서: gomoku-cli play --room "{ $link }" --pin { $pin }
