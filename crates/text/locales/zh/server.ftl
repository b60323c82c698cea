server-about = 提供网页版游戏。
server-flag-listen = 监听的地址和端口
server-flag-web = 网页版游戏所在的文件夹
server-flag-lang = 提示信息的语言
server-flag-help = 显示帮助

server-serving = 游戏地址：{ $url }
server-no-page = { $folder } 中没有 index.html。请先运行“cargo web --build”，或用 --web 指定文件夹。
server-cannot-listen = 无法监听 { $address }：{ $cause }
