## The way in

way-create = Создать
way-create-about = Создайте комнату и отправьте ссылку другу.
way-join = Войти
way-join-about = Введите ссылку или код от друга.
way-pair = Подбор
way-pair-about = Сыграйте с первым, кто захочет такую же партию.
way-direct = По IP
way-direct-about = Игра без сервера. Один создаёт игру, оставив адрес пустым или указав порт. Другой вводит его адрес и подключается.
name = Имя
your-name = Ваше имя
server = Сервер
server-address = Адрес сервера
server-usual = Если не указан другой, используется сервер { $address }
address = Адрес
direct-address = Адрес хозяина
invite-or-code = Ссылка или код
create-room = Создать комнату
join-room = Войти в комнату
find-opponent = Найти соперника
join-directly = Подключиться
host-directly = Создать игру

## The room

waiting-for-friend = Ждём, когда друг займёт место.
room-code = Код комнаты
room-code-is = Код комнаты: { $code }
qr-code = Приглашение в виде QR-кода
copy-invite = Копировать
share-invite = Поделиться
invite-is-local = Эта ссылка работает только на этом компьютере. Чтобы играть с другими, запустите сервер командой «cargo web --lan» или выберите сервер с публичным адресом.
guest-is-seated = { $name } занимает второе место.
free-the-seat = Освободить место
hand-over = Другой браузер или устройство
ask-pin = Перенести моё место
pin = Шесть цифр
redeem-pin = Занять
redeem-pin-about = Если здесь ваше место, нажмите «Перенести моё место» там, где вы играете сейчас.
to-the-board = К доске
leave-room = Выйти
leave-room-question = Выйти из партии?
leave-room-about = Если выйти сейчас, вы проиграете.
still-in-room = Сначала закончите или покиньте сетевую партию.

## At its table

seat-free = Свободно
invites-you = { $name } приглашает вас сыграть.
take-the-seat = Занять место
show-invite = Приглашение
play-here = Играть здесь
offer-draw = Ничья
rematch = Реванш
accept = Принять
decline = Отказать
withdraw = Отозвать
awaiting-answer = Ждём, что ответит { $name }.
status-forfeits-in = { $presence } · ждём { $time }
watchers = Зрителей: { $count }
chat = Чат
chat-unread = { $count ->
    [0] Чат
   *[other] Чат { $count }
}
chat-none = Сообщений пока нет.
chat-is-muted = Чат скрыт.
chat-message = Сообщение
chat-send = Отправить
chat-mute = Скрыть чат
chat-unmute = Показать чат
