seat-first = First player
seat-second = Second player

opening-free = Free
opening-swap = Swap
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap2 = Swap2
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-free-about = Start anywhere. Black has the advantage.
opening-swap-about = After the first stone, the other player may take Black.
opening-pro-about = Black starts on the centre, and its next stone stays outside the central 5×5.
opening-long-pro-about = Black starts on the centre, and its next stone stays outside the central 7×7.
opening-swap2-about = One player places three stones. The other takes a colour, or adds two and lets the first choose.
opening-soosyrv-8-about = Two chances to swap colours; then White picks the fifth move from up to eight.
opening-taraguchi-10-about = A chance to swap after each of five stones, or White picks the fifth move from ten.

variant-unknown-opening = “{ $name }” is not an opening. The openings are free, swap, pro, long-pro, swap2, soosyrv-8 and taraguchi-10.
variant-opening-needs-odd = { $opening } needs a board with an odd number of lines, 9 or more.
variant-opening-needs-renju = { $opening } is played only in Renju.

zone-anywhere = anywhere
zone-center = on the centre
zone-within = within the central { $lines }×{ $lines }
zone-outside = outside the central { $lines }×{ $lines }

step-place = Place stone { $number }, a { $color } one, { $zone }.
step-place-evenly = { $place } Keep it even: your opponent may then choose a colour.
step-choose = Choose the colour that you will play. The next stone is { $color }.
step-choose-counted = Choose the colour that you will play. Black then offers { $count ->
        [one] one fifth move
       *[other] { $count } fifth moves, and White keeps one
    }.
step-choose-or-add = Choose the colour that you will play; White moves next. Or add two stones, and let your opponent choose.
step-choose-or-offer = Choose a colour; Black places stone 5, and White may still swap. Or keep Black and offer ten fifth moves, of which White keeps one.
step-count = Say how many fifth moves Black must offer: the more, the better for White. Your opponent may then choose a colour.
step-offer = Offer fifth move { $number } of { $count }. No two may mirror each other, and White keeps the one that it likes.
step-offer-one = Offer Black’s fifth move. Only one was called for, so White must keep it.
step-keep-one = Pick the offered stone to make it Black’s fifth move. You then play stone 6.
step-keep = Pick the offered stone that stays as Black’s fifth move. You then play stone 6.

action-take = Take { $color ->
        [black] Black
       *[white] White
    }
action-add-two = Add two
action-count = { $count ->
        [one] One offer
       *[other] { $count } offers
    }
action-offer = Offer { $point }

move-take = { $player } takes the { $color } stones
move-add-two = { $player } will add two stones
move-count = { $player } calls for { $count ->
        [one] one fifth move
       *[other] { $count } fifth moves
    }
move-offer = { $color } offers { $point }

illegal-out-of-zone = Not { $point }: this stone goes { $zone }.
illegal-step-place = The opening asks for a stone now.
illegal-step-choose = The opening asks for a choice of colour now.
illegal-step-count = The opening asks for a number of offers now, from 1 to 8.
illegal-step-offer = The opening asks for a fifth move to be offered now.
illegal-step-keep = The opening asks for one of the offers to be kept now.
illegal-no-opening = That belongs to an opening, and none is in progress.
illegal-already-offered = { $point } is already on offer.
illegal-symmetric = { $point } mirrors the offer { $twin }: both make the same shape.
illegal-not-offered = { $point } is not one of the offers.

named-opening = { $name } ({ $code })
named-D1 = Kansei
named-D2 = Keigetsu
named-D3 = Sosei
named-D4 = Kagetsu
named-D5 = Zangetsu
named-D6 = Ugetsu
named-D7 = Kinsei
named-D8 = Shogetsu
named-D9 = Kyugetsu
named-D10 = Shingetsu
named-D11 = Zuisei
named-D12 = Sangetsu
named-D13 = Yusei
named-I1 = Chosei
named-I2 = Kyogetsu
named-I3 = Kosei
named-I4 = Suigetsu
named-I5 = Ryusei
named-I6 = Ungetsu
named-I7 = Hogetsu
named-I8 = Rangetsu
named-I9 = Gingetsu
named-I10 = Myojo
named-I11 = Shagetsu
named-I12 = Meigetsu
named-I13 = Suisei
