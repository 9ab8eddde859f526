### The learner's thinking, in which it speaks as "I"; the player's habits; sealed moves.
### common.ftl tells how to translate these files.

opponent =
    { $opponent ->
        [random] Random
       *[learner] Learner
    }
about-opponent =
    { $opponent ->
        [random] The CPU picks at random, and does so before you move.
       *[learner] The CPU studies your earlier rounds, and before you move it picks the best reply to what it expects of you.
    }
i-expected = I expected
chance = { hand } { $percent }%
expectation = { i-expected }: { $chances }. { $reason }
lead-title = Lead

too-early = I hardly know you yet: I went by what most people do.
same-sequence = The last time you made those { $length } moves in a row, { $next } came next.
safe-throw = I hardly expected { $unlikely }, so { $hand } was the safe throw.
no-clear-pattern = I saw no clear pattern: I added up many small signs.
guarding = My forecasts had been losing, so I played at random.

# The start of a sentence, up to its verb.
you-tend =
    { $after ->
        [win] After a win you tend to
        [loss] After a loss you tend to
        [tie] After a tie you tend to
       *[none] You tend to
    }
often-plays = You often play { $hand }
tends-to-step =
    { you-tend } { $step ->
        [same] repeat your move
        [up] go round rock, paper, scissors
       *[down] go round rock, scissors, paper
    }
tends-to-switch = { you-tend } change your move
tends-to-answer =
    { you-tend } { $step ->
        [same] copy your opponent's last move
        [up] play what beats your opponent's last move
       *[down] play what loses to your opponent's last move
    }
follows = After { $last } you tend to play { $next }
habit-count = { $habit }: { $times } of { $of } times.

habits-title = Your habits
no-habits = I see no habit that chance would not explain.
too-few-rounds = Too few rounds to tell any habit: it takes { $needed }.
advice-for =
    { $habit ->
        [favorite] Spread your moves: a favourite is the first thing to show.
        [repeats] Change more: a repeated move is easy to beat.
        [cycles] Break the cycle: repeat or turn back sometimes.
        [switches] Repeat sometimes: chance does so one time in three.
        [reacts] Choose as if you did not know how the last round ended.
        [answers] Ignore your opponent: their last move is dictating yours.
       *[follows] Vary what comes next: that pair gives you away.
    }
game-on-line = Game { $game }: { rounds }.
stored-rounds = Your latest matches: { rounds }.
edge = The learner's edge over these recorded rounds: { $edge } points a round. Live, it is usually less.
no-rounds = There are no rounds to look at.
a-line-is-a-game = Each line of the file counts as one game.
bad-token = On line { $line }, { $token } is not a round: write your move and then your opponent's as R, P or S, as in RS.
file-too-large = The input is over { $megabytes } MB, which is the most that I read.

seal-word = seal
fair-play = Fair play
about-seals = The seal is the SHA-256 of the CPU's move and a random number. You see it before you move, and afterwards what it sealed, so the move cannot change.
seal-now =
    This round's seal:
    { $hash }
how-to-check =
    { $opened ->
        [yes] To check the last round's:
       *[no] To check one:
    }
seal-placeholder = MOVE:NUMBER
seal-command = Type "seal" for the proof that the CPU plays fair.
