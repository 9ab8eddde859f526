### The strategies, their reasons, in which they speak as "I", and the lab.
### common.ftl tells how to translate these files.

# The lab has room for two words of up to 9 letters.
strategy =
    { $strategy ->
        [logical] Logical
        [best] Fewest guesses
        [knuth] Plays safe
        [parts] Most groups
        [size] Fewest left
        [entropy] Even split
       *[first] In order
    }
strategy-status = Strategy: { strategy }
about-strategy =
    { $strategy ->
        [logical] Plans ahead, but only tries codes that could still be the secret.
        [best] Plans ahead, and will try a code that cannot win if it saves guesses.
        [knuth] Knuth's method: leaves the fewest codes after the worst answer.
        [parts] Picks the guess that splits the codes into the most groups.
        [size] Picks the guess that leaves the fewest codes on average.
        [entropy] Picks the guess that splits the codes most evenly.
       *[first] Does not plan: tries the first code on the list that still fits.
    }

only-one = Only { $guess } is left: it must be the one.
settles-it = I'll try { $guess }: this one settles it.
why-probe =
    { $guess } cannot be the secret, but { $codes ->
        [one] it will tell me which code is
       *[other] at worst it leaves { codes }
    }.
why-search = I'll try { $guess }: at worst it leaves { codes }.
why-knuth = I'll try { $guess }, the safest: at worst it leaves { codes }.
why-parts = I'll try { $guess }: it splits the codes into { $groups } groups, and no guess makes more.
why-size = I'll try { $guess }: on average it leaves only { $mean-left } codes.
why-entropy = I'll try { $guess }, the most even split: at worst it leaves { codes }.
why-first = I'll try { $guess }: it is the first on my list of { $before }.
what-it-did = At worst, { $guess } would leave { $largest } of { codes }.
codes =
    { $codes ->
        [one] { $codes } code
       *[other] { $codes } codes
    }

lab = Lab
lab-pitch = Seven strategies race to crack every secret of a board.
lab-rules = Each strategy plays every possible secret. Its bars show how many secrets it cracked in 1 guess, in 2, and so on. Under them are the guesses that it needs on average, at worst and in total. Press Enter to watch it play its hardest secret.
lab-title = Guesses needed for the { $secrets } secrets
too-many-codes = This board has { $codes } codes, and the lab takes up to { $most }.
waiting = waiting
mean = mean
worst = worst
total = total
guesses-on-average = guesses on average
hardest-title = Its hardest secret
hardest = It opens with { $opener }. Its hardest secret, { $hardest }, takes { guesses }.

analysis-title = Strategy { $id } against all { $codes } secrets of { $board }
analysis-totals = Total: { $total } guesses. Mean: { $mean }. Worst case: { $worst }.
proved = Proved: no strategy has a lower total within these rows.
proved-most-cracked = Proved: no strategy cracks more secrets within these rows.
unsolved =
    { $secrets ->
        [one] { $secrets } secret needs
       *[other] { $secrets } secrets need
    } more than { rows }.
may-take-hours = On this board the analysis may take hours. Press Ctrl-C to stop it.
too-few-rows = No strategy cracks every secret of this board within { rows }.
