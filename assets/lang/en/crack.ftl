### The player's turn to crack a code: hints, the daily code, share codes and the duel.
### common.ftl tells how to translate these files.

crack = Crack it
crack-pitch = The machine hides the code and it is your turn, with hints and a review.
crack-rules =
    There is a secret code of { $pegs } pegs, and you have { guesses } to crack it. Giving up counts as all the rows.
    On each row you can ask for three hints: how many codes remain, whether what you are writing can be the secret, and what the machine would try.
your-turn-to-crack = Your turn: crack my secret code.
crack-commands = Type "hint" for a hint, "hint" and a code to check that code, or "giveup".
ask-guess = Guess { $number } of { $rows }. What do you try?
no-rows-yet = No row has been played yet.
fill-the-row = Fill the row with numbers or colour names, and try it with Enter.
ready-to-guess = Press Enter to try this row.
repeated-guess = You already tried that code in row { $number }: change a peg.
hints-title = Hints
offer-count = Tab: how many codes remain
offer-check = Tab: whether your row can be the secret
offer-advice = Tab: what the machine would try
offer-to-fill = Tab: put it in your row
nothing-written = Write your row, and I will say if it fits.
nothing-to-check = Type hint and a code, and I will say if it can be the secret.
can-be-secret = Your row can be the secret.
ruled-out = It cannot be the secret: row { $number } rules it out.
would-try = I would try
advice = { would-try } { $guess }.
leave-or-give-up = Leave this game? It will be kept for you.
leave = Leave
give-up = Give up
play-on = Play on

you-cracked-it = You cracked it!
you-gave-up = You gave up
gave-up-result = The secret code was { $secret }. You gave up, { with-hints }, so all the rows count.
cracked-result = You cracked { $secret } in { guesses }, { with-hints }.
out-of-rows-result = The secret code was { $secret }. You used every row, { with-hints }.
with-hints =
    { $hints ->
        [0] with no hints
        [one] with { $hints } hint
       *[other] with { $hints } hints
    }
machine-scores = The machine scores { points }.
sent-to-clipboard = Sent to the clipboard.

daily = Daily code
daily-pitch = One code a day, the same for everyone.
practice = practice: does not count
a-date = a date that exists, written YYYY-MM-DD

challenge = Take a challenge
challenge-pitch = Crack the code that someone sent you as a share code.
challenge-rules = A share code carries a secret and its board without showing them. You get one when you hide a code in Mastermind, and when you finish cracking one.
ask-share-code = Type or paste the share code
share-offer = Share code, to challenge someone: { $share }
share-symbol = The share code is mistyped: none has { $symbol } in it.
share-length = A share code has { $needed } letters and digits, and this one has { $given }.
share-mistyped = The share code is mistyped: check it letter by letter.

duel = Duel
duel-pitch = You and the machine take turns to hide and to crack.
duel-rules = In each game you hide a code, and then the machine does. The maker scores a point for each row that the other side uses, and the higher total wins.
game-of = Game { $number } of { $games }
you-hid = you hid
cpu-hid = the CPU hid
duel-verdict =
    { $outcome ->
        [win] { $name } wins the duel!
        [loss] The CPU wins the duel.
       *[tie] The duel ends in a draw.
    }
