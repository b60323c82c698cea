udp-hosting = 正在等待对方加入，地址是 { $addresses }
udp-hosting-locally = 正在 { $addresses } 等待对方加入；这个地址只在本机有效。
udp-or = { $one } 或 { $other }
udp-plain-terms = 对方的程序只能下 15 × 15 的无禁手棋局，不计时，由房主执黑。已改用这种下法。

udp-bad-address = “{ $address }”不是有效的地址。请写成 192.168.1.5，或带上端口写成 192.168.1.5:8888。
udp-unknown-name = 找不到名为 { $name } 的电脑。请检查名称，或改用 IP 地址。
udp-not-own = { $address } 不是本机的地址。做房主时只需填写端口。
udp-port-in-use = 端口 { $port } 已被其他程序占用。请关闭该程序，或换一个端口。
udp-port-denied = 系统不允许使用端口 { $port }，请选一个大于 1023 的端口。
udp-unusable = 无法使用 { $address }：{ $cause }
udp-refused = { $address } 拒绝了连接：那里没有人开局。请检查地址，并让房主先开始。
udp-busy = 这位房主已经在和别人对局了。
udp-peer-left = 对方已离开。
udp-peer-silent = 对方的程序已没有响应。
