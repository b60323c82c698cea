udp-hosting = 게스트를 기다리는 중입니다. 접속 주소: { $addresses }
udp-hosting-locally = { $addresses }에서 게스트를 기다리는 중입니다. 이 주소는 이 컴퓨터에서만 쓸 수 있습니다.
udp-or = { $one } 또는 { $other }
udp-plain-terms = 상대 프로그램은 시간제한 없이 방장이 흑을 잡는 15 × 15 자유룰만 지원합니다. 선택한 방식 대신 이 방식으로 둡니다.

udp-bad-address = “{ $address }”: 올바른 주소가 아닙니다. 192.168.1.5처럼, 또는 포트를 붙여 192.168.1.5:8888처럼 입력하세요.
udp-unknown-name = { $name } 컴퓨터를 찾을 수 없습니다. 이름을 확인하거나 IP 주소를 쓰세요.
udp-not-own = 이 컴퓨터의 주소가 아닙니다: { $address }. 대국을 열 때는 포트만 입력하면 됩니다.
udp-port-in-use = { $port }번 포트를 다른 프로그램이 쓰고 있습니다. 그 프로그램을 닫거나 다른 포트를 고르세요.
udp-port-denied = 시스템이 { $port }번 포트를 허용하지 않습니다. 1024 이상을 고르세요.
udp-unusable = { $address } 주소를 쓸 수 없습니다: { $cause }
udp-refused = { $address }에서 연결을 거부했습니다. 열린 대국이 없습니다. 주소를 확인하고 방장이 먼저 시작하게 하세요.
udp-busy = 그 방장은 이미 다른 사람과 대국 중입니다.
udp-peer-left = 상대가 나갔습니다.
udp-peer-silent = 상대 프로그램이 응답하지 않습니다.
