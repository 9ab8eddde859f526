### The assistant, which advises a game on a real board. It speaks as "I".
### common.ftl tells how to translate these files.

assist = Assistant
assist-pitch = Playing on a real board? I advise each guess.
number-your-colors = Number the { $colors } colours of your set as you like: only the numbers matter here.
assist-rules = Play my advice or another guess, and tell me the answer as two digits: { key-red } key pegs first, then white. You can correct any row, and if the answers contradict each other I will say which could be wrong.
assist-commands = Type { key-reds-value },WHITE if you play my advice, GUESS={ key-reds-value },WHITE if you play another, or fix ROW GUESS={ key-reds-value },WHITE.
ask-answer = Which key pegs did { $guess } get?
ask-fix = Type fix ROW GUESS={ key-reds-value },WHITE.
no-such-row =
    { $rows ->
        [0] There is no row to fix yet.
       *[other] To fix a row, type its number, from 1 to { $rows }, and then GUESS={ key-reds-value },WHITE.
    }
not-a-row = { $text } is not a row: write GUESS={ key-reds-value },WHITE, as in { $example }=1,0.
impossible-answer = No code answers { $guess } with { $answer }.
contradiction =
    { $suspects ->
        [0] The answers contradict each other, and at least two rows are wrong.
       *[other] The answers contradict each other: the slip may be in row { $rows }.
    }
advice-is-probe = It is a probe: it cannot be the secret, but it tells more.
candidates = It can be { $codes }.
assist-solved = The secret code is { $secret }: cracked in { guesses }.
leave-assist = Leave this game? These rows are not kept.
advice-title = Advice
row-title = Row { $number }
take-or-change = Enter to play this row, or write another.
give-answer = Answer with two digits: { key-reds }, then white.
ready-to-answer = Press Enter to note the answer.
