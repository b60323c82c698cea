udp-hosting = ゲストを待っています。接続先：{ $addresses }
udp-hosting-locally = { $addresses } でゲストを待っています。このアドレスはこのコンピューターでしか使えません。
udp-or = { $one } または { $other }
udp-plain-terms = 相手のプログラムは、15 × 15の自由ルール、時間無制限、ホストが黒の対局にしか対応していません。この条件に変更します。

udp-bad-address = 「{ $address }」は正しいアドレスではありません。192.168.1.5、またはポート付きで 192.168.1.5:8888 のように入力してください。
udp-unknown-name = { $name } というコンピューターが見つかりません。名前を確認するか、IPアドレスを使ってください。
udp-not-own = { $address } はこのコンピューターのアドレスではありません。ホストになるには、ポート番号だけで十分です。
udp-port-in-use = ポート{ $port }は別のプログラムが使用中です。それを終了するか、別のポートを選んでください。
udp-port-denied = ポート{ $port }はシステムに許可されていません。1024以上を選んでください。
udp-unusable = { $address } は使えません：{ $cause }
udp-refused = { $address } に接続を拒否されました。そこにホストはいません。アドレスを確認し、先にホスト側で開始してもらってください。
udp-busy = そのホストは他の人と対局中です。
udp-peer-left = 相手が退室しました。
udp-peer-silent = 相手のプログラムが応答しなくなりました。
