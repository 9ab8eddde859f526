### The strategies, their reasons, in which they speak as "I", and the lab.
### common.ftl tells how to translate these files.

strategy =
    { $strategy ->
        [logical] Logical
        [best] Best
        [knuth] Knuth
        [parts] Parts
        [size] Size
        [entropy] Entropy
       *[first] First
    }
strategy-status = Strategy: { strategy }
about-strategy =
    { $strategy ->
        [logical] Searches for the shortest way, trying only codes that can still be the secret.
        [best] Searches for the shortest way, even through a code that is already discarded.
        [knuth] Prepares for the worst: leaves the fewest codes after the worst answer.
        [parts] Picks the guess that can get the most different answers.
        [size] Picks the guess that leaves the fewest codes on average.
        [entropy] Picks the guess whose answer gives the most information.
       *[first] Does not think: tries the first code on the list that still fits.
    }

only-one = Only { $guess } is left: it must be the one.
why-probe = A probe: { $guess } cannot be the secret, but will leave at most { codes }.
why-search = I'll try { $guess }, the quickest route I can see: it leaves at most { codes }.
why-knuth = I'll try { $guess }: whatever the answer, it leaves at most { codes }.
why-parts = I'll try { $guess }: it can get { $groups } different answers, and none can get more.
why-size = I'll try { $guess }: it leaves { $mean-left } codes on average, and none leaves fewer.
why-entropy = I'll try { $guess }: it gives { $bits } bits of information, and none gives more.
why-first = I'll try { $guess }: it is the first on my list of { $before }.
what-it-did = { $guess } could leave up to { $largest } of { codes }.
codes =
    { $codes ->
        [one] { $codes } code
       *[other] { $codes } codes
    }

lab = Lab
lab-pitch = Seven strategies race over every secret of a board.
lab-rules = Each strategy plays every possible secret. Its column shows how many it cracked in each number of guesses, its mean and its worst case. Enter shows it playing its hardest secret.
lab-title = Secrets cracked at each guess, out of { $secrets }
too-many-codes = This board has { $codes } codes, and the lab takes up to { $most }.
waiting = waiting
mean = mean
worst = worst
total = total
hardest = It opens with { $opener }. Its hardest secret, { $hardest }, takes { guesses }.

analysis-title = Strategy { $id } against all { $codes } secrets of { $board }
analysis-totals = Total: { $total } guesses. Mean: { $mean }. Worst case: { $worst }.
proved = Proved: no strategy has a lower total within these rows.
unsolved =
    { $secrets ->
        [one] { $secrets } secret needs
       *[other] { $secrets } secrets need
    } more than { rows }.
may-take-hours = On this board the analysis may take hours; Ctrl-C stops it.
too-few-rows = No strategy cracks every secret of this board within { rows }.
