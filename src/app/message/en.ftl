### Text for learners, in English. Every other catalogue has the same entries and variables.

## Verdicts

verdict-accepted = accepted
verdict-wrong-answer = wrong-answer
verdict-time-limit = time-limit
verdict-memory-limit = memory-limit
verdict-output-limit = output-limit
verdict-runtime-error = runtime-error
verdict-compile-error = compile-error
does-not-compile = the source does not compile.
right-on = right on { $runs } { $runs ->
        [one] board
       *[other] boards
    } (slowest { $slowest } s of { $limit } s allowed). { $ways } { $caveat }
all-fresh = Each ran in a new process.
fresh-and-warm = { $fresh } ran in a new process each, and { $warm } in a runtime that was kept warm.
no-proof = That is evidence, but not a proof.
out-of-budget = More would not fit the time budget; `tiltpop judge --runs 10000` tries them. That is
    evidence, but not a proof.
own-boards-only = Leave out --input for the full test.
failed-on = { $what } on board { $number }. { $shrunk }
never-starts = { $what } on each board that was tried, and with no input too. So no board is to blame.
was-wrong = its output was wrong
ran-too-long = it ran for more than { $limit } s
ran-out-of-memory = { $megabytes ->
        [0] it ran out of memory
       *[other] it ran out of memory ({ $megabytes } MB with its runtime)
    }
printed-too-much = it printed far too much
crashed = it crashed ({ $status })
shrunk = Here is a small board that shows it.
partly-shrunk = Shrinking stopped at this one.
still-working = Looking for a smaller board and the cause. Ctrl-C stops here and keeps this.
cut-short = The search was cut short, so there may be a smaller board or more to say.
nothing-more = {""}
stage = { $n ->
        [0] building
        [1] searching
        [2] shrinking
       *[3] explaining
    }

## Labels

label-board = Board
label-expected = Expected
label-expected-route = Expected (or any route as short)
label-output = Your output
label-errors = Its standard error
label-compiler = The compiler says
label-hint = Hint:
label-rerun = Run it again
label-failing = It fails on this
label-twin = It is right on this (answer { $answer })
label-before = Before step { $step }
label-popped = Once popped
label-rules = By the rules
label-yours = Your program's
panel-legend = ! marks a cell that differs
differs = This cell differs
no-output = (nothing)
left-out = [{ $count } { $count ->
        [one] line
       *[other] lines
    } left out]
board-number = Board { $number }
board-at-line = The board at line { $line }
copy = Copy
copied = Copied
selected = Selected: now copy it
play = Play
pause = Pause
step = Step
previous-step = Previous step
next-step = Next step

## Replays

start = Start
pop-title = Pop { $number }
fall-title = Fall { $number }
pop = { $count } { $letter } pop
fell = { $count } fell
puyo-legend = * marks a puyo that pops, v one that has just fallen
chain-summary = { $count ->
        [0] Answer: 0. No group has four or more puyos, so nothing pops.
        [one] Answer: 1. Puyos pop in 1 step.
       *[other] Answer: { $count }. Puyos pop in { $count } steps.
    }
tilt-title = { $number }. { $n ->
        [0] Left
        [1] Right
        [2] Up
       *[3] Down
    }
direction = { $n ->
        [0] left
        [1] right
        [2] up
       *[3] down
    }
red = red
blue = blue
stays = { $marble } stays
rolls = { $marble } rolls { $cells }
rolls-in = { $marble } rolls { $cells }, in
marble-legend = < > ^ v show where a marble rolled, R* is red in the hole
shortest-route = Answer: { $answer }. A shortest route has { $count } { $count ->
        [one] tilt
       *[other] tilts
    }: { $route }.
won-too-late = Answer: { $answer }. A win is possible in { $count } tilts ({ $route }), but that
    is more than { $limit }.
never-won = Answer: { $answer }. A win is never possible: { $why }.
walled-off = walls cut red off from the hole
blue-falls-too = whenever red falls, blue falls in the same tilt, as the tempting last one here
    shows
never-in-line = play can reach { $states } { $states ->
        [one] position
       *[other] positions
    } with blue still on the board, and no tilt there drops red
route-falls-short = The route { $route } ends with both marbles still on the board.
route-drops-both = The route { $route } drops both marbles at tilt { $tilt }, and that loses.
route-drops-blue = The route { $route } drops blue at tilt { $tilt }, and that loses.
route-wins-early = The route { $route } has already won at tilt { $tilt }, and goes on after
    that.
route-wins-too-late = The route { $route } drops red at tilt { $tilt }, but only { $limit } tilts are
    allowed, and no route wins in so few.
route-is-long = The route { $route } wins in { $tilt } tilts, but { $fewest } would do.
route-is-shortest = The route { $route } wins in { $tilt } { $tilt ->
        [one] tilt
       *[other] tilts
    }, and none is shorter.

## Practice

title-puyo = Puyo chains
title-marble = Marble escape
rules-puyo = Puyos of one colour that touch at a side form a group. In one step, all groups of four
    or more pop together, and then the other puyos fall. Steps repeat until nothing pops. That is
    the chain.
rules-marble = A tilt left, right, up or down rolls both marbles until a wall or the other marble
    stops them. A marble that rolls onto the hole falls in. You win when red (R) falls and blue (B)
    does not, even in the same tilt.
ask-puyo = How many steps does the chain have?
ask-marble = What are the fewest tilts that win? If 10 are not enough, the answer is -1.
ask-marble-possible = Can you win within 10 tilts? The answer is 1 if so, and 0 if not.
ask-marble-route = Which is a shortest route that wins? If 10 tilts are not enough, the answer is -1.
ask-marble-unlimited = What are the fewest tilts that win? If none do, the answer is -1.
your-name = Name
your-answer = Answer
key = key
board-of = Board { $number } of { $count }
level = Level { $level }
score = Score: { $right }/{ $total }
repeat-round = To repeat this round:
tilts-so-far = Tilts: { $count }
blue-fell = Blue fell in. Undo, or start again.
out-of-tilts = All { $count } tilts are used. Undo, or start again.
hint-pop = Step { $number } pops these.
hint-no-pop = Nothing pops here.
hint-tilt = Tilt { direction }.
hint-undo = This is no longer a best way. Undo.
hint-no-win = No tilt helps here.
right-answer = Right: { $answer }.
right-no-win = Right: there is no win.
wrong-no-win = Not quite: it can be won in { $fewest }.
wrong-number = Not { $number }: the answer is { $answer }.
won-shortest = Won in { $count }, and no route is shorter.
won-longer = Won in { $count }, but { $fewest } would do.
gave-up = The answer is { $answer }.
type-puyo = Type a number, or hint, skip, help or quit.
type-marble = Type tilts such as RDL, or a number, or none (for no win), undo, restart, hint, skip,
    help or quit.
keys-puyo = 0-9 Enter: answer | ?: hint | Tab: skip | Esc: quit
keys-marble = Arrows: tilt | Backspace: undo | Space: restart | -: no win | ?: hint | Tab: skip |
    Esc: quit
keys-review = Enter: go on | Left, Right: step through | Esc: quit
not-understood = That is no answer.

## The output itself

printed-nothing = It prints nothing on this board. Check that every way out of the program
    prints an answer, that a buffered writer is flushed, and that it reads no count of test cases.
wrote-a-file = It prints nothing, but writes the file { $name }. The answer must go to standard
    output: take out the line that redirects it.
control-character = It prints the control character { $code }, and no digit. A call such as
    `write(n)` takes a number as the code of a character: turn the number into text first.
invisible = Its answer is right, but it also prints the invisible character { $code }.
no-value = It prints `{ $word }`. A function ended without returning a value, or a starting
    value was never replaced.
not-a-number = It prints `{ $word }`, where only a whole number belongs.
never-an-answer = It prints { $word }, which is no board's answer. This problem's answer is
    { $answers }.
answers-puyo = 0 to 18
answers-marble = 1 to 10, or -1
answers-marble-possible = 1 or 0
answers-marble-route = { answers-marble }
answers-marble-unlimited = 1 or more, or -1
only-text = It prints text, but no number. Check that every way out of the program prints an
    answer, and send debug prints to standard error, which is not judged.
prints-more = It prints more than the answer. Debug prints can go to standard error, which is
    not judged.
floods = It prints over 1 MB for one board. Look for a debug print inside a loop, or a loop that
    never ends.
no-route = It prints a number of tilts, but no route after it.
route-letters = `{ $word }` is no route. A route is one word of the capitals L, R, U and D.
route-length = It prints the count { $word }, but its route has { $count } { $count ->
        [one] tilt
       *[other] tilts
    }.
answer-among-prints = It prints more than the answer. Taking { $position } as its answer, that is
    wrong on { $wrong } of { $boards } boards. { $here } The counts here are of that answer.
answer-here = On this board it is { $number }.
position-first = the start of its output
position-last = the end of its output
position-own-line = its one line with just a number
always-prints = It answers { $number } on { $same } of { $boards } boards. { $advice }
always-one-step = That is so even where nothing pops. So either it pops groups of fewer than four, or it
    counts the pass in which nothing pops and never gets to another.
never-pops = So it finds no group of four, or counts none. Print the size of each group that it finds
    on this board.
hole-is-no-zero = Its source has the character 0 and no capital O, which is the hole's letter.

## Its own state

state-pops-too-few = Its own field is right until the pop of step { $step }, which leaves { $count } { $count ->
        [one] puyo
       *[other] puyos
    } that should pop. { $how }
pop-leaves-a-part = Only part of a group pops: it takes { $gone }, but not { $left } next to it
    (counting from 0 at the top left). Check each test that keeps the search from a neighbour: the
    bounds, the visited mark, the order of row and column, and any `break` or `return`.
cell-at = row { $row }, column { $column }
pop-leaves-a-branch = Only part of a group pops: it leaves a side branch. From each cell, the search must go
    on to every neighbour. Common faults are to go by the depth of one path, to stop or erase cells while
    the search goes on, and to overwrite the cell that it is at.
pop-leaves-a-group = Another group pops, and this one is missed. Check that the scan still reaches every
    cell after a pop: no `break`, no loop variable used twice, no fall before the scan ends.
state-pops-too-many = Its own field is right until the pop of step { $step }, which takes { $count } { $count ->
        [one] puyo
       *[other] puyos
    } that should stay. Check that the count and the list of cells start afresh for each group, that no
    cell is counted twice, and that only neighbours of one colour join, within the bounds of the rows and columns.
state-no-pop = Its own field is right until step { $step }, in which { $count } puyos should pop. After that
    step its field is still the same. { $how }
pop-finds-nothing = Either its scan never starts a search in that group (check the
    rows and columns that it covers, and what ends it early), or the search counts fewer than four.
state-fall = Its own field is right up to the pop of step { $step }, but the fall after that goes wrong
    in { $count } { $count ->
        [one] cell
       *[other] cells
    }. { $how }
state-step = Its own field is right until step { $step }. After that step's pop and fall, it is wrong in { $count } { $count ->
        [one] cell
       *[other] cells
    }. { $how }
fall-is-missing = Nothing falls. Check that gravity runs after each pop, and for this column.
fall-stops-short = A puyo is left floating. Each must fall until it rests on the floor or on another.
fall-misses-a-gap = A puyo is left floating in a column that had several gaps. Check where the fall goes
    on after it has closed one gap, or rebuild the column from the bottom.
fall-leaves-marks = The mark for a popped cell is still in the field, where it can pop as a colour of its
    own. Check that the loop that takes the marks out reaches every row, 0 and 11 included.
fall-reorders = The puyos of a column change their order. The lowest must stay the lowest.
fall-leaves-copies = A column keeps puyos that have moved down or popped. Empty every cell above the
    puyos that have fallen.
fall-loses-puyos = A column loses puyos that did not pop. Look for a cell that is overwritten or
    emptied before its puyo has moved.
step-pops-a-small-group = Nothing should pop here, yet puyos are gone. Check the test of a group's size, and
    that the count and the list of cells start afresh for each group.
step-runs-ahead = It has also popped what the fall brings together, which is a step of its own. Pop every
    group first, and only then let the puyos fall, once.
state-carries-over = { $finding } Given the field before that step as its input, it takes the step
    rightly. So something is left over from an earlier step, such as visited marks, a count or a list.
seen-to-do = Its own field shows that it { $does }. { $fix }
state-with-junk = { $finding } ? is a value that is neither a puyo nor empty.
state-count = Its own field is right from start to end on this board, so only the count is wrong: it says
    { $number } for { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
state-endless = Its own field is right, and stays the same after { $steps } { $steps ->
        [one] step
       *[other] steps
    }. But it goes on looking for another.

## When it fails

condition = It fails on { $failures } of { $boards } boards where { $condition }, and on { $other_failures ->
        [0] none
       *[other] { $other_failures }
    } of the { $others } others.
condition-briefly = It fails more often where { $condition }.
always-prints-briefly = It answers { $number } on all or nearly all boards. { $advice }
resembles-briefly = On some boards, it answers like a solver that { $does }.
both = { $one }, and { $other }
has-any-pop = something pops
has-no-pop = nothing pops
has-steps = the chain has { $n } steps or more
has-full-column = a column is full to the top
has-all-clear = the chain empties the field
has-top-row = the top row pops
has-bottom-row = the bottom row pops
has-left-column = the leftmost column pops
has-right-column = the rightmost column pops
has-several-groups = several groups pop in one step
has-shared-column = two groups that pop together share a column
has-same-color = two groups of one colour pop together
has-branching = a T of four pops
has-color = { $n ->
        [0] R
        [1] G
        [2] B
        [3] P
       *[4] Y
    } pops
has-group-size = a group of { $n } or more pops
has-group-of-four = a group of exactly four pops
has-square = a group that pops holds a 2x2 square
has-bends = a group that pops has two peaks
has-last-group-stays = a group pops, but the last group in reading order is too small to
has-any-fall = a puyo falls
has-fall = a puyo falls { $n } rows or more
has-top-row-falls = a puyo falls from the top row
has-stack-falls = two or more puyos of one column fall together
has-two-gaps = a step leaves two separate gaps in one column
has-fall-timing-decides = the answer depends on all groups popping before anything falls
has-stack-fall-decides = the answer depends on a stack of puyos falling all the way
has-second-gap-decides = the answer depends on a second gap in one column closing
has-meeting-decides = the answer depends on where the marbles stop when they meet
has-blue-fall-decides = the answer depends on a route ending when blue falls
has-any-win = there is a win
has-never-won = no route ever wins
has-no-win-within = there is no win within { $n } tilts
has-tilts = a win needs { $n } tilts or more
has-exact-tilts = a win needs exactly { $n } { $n ->
        [one] tilt
       *[other] tilts
    }
has-tall = there are more rows than columns
has-wide = there are more columns than rows
has-rows = there are { $n } rows or more
has-columns = there are { $n } columns or more
has-states = the search meets { $n } positions or more
has-first-tilt = our shortest route starts with a tilt { direction }
has-last-tilt = our shortest route ends with a tilt { direction }
has-route-tilt = our shortest route has a tilt { direction }
has-route-meets = the marbles meet on our shortest route
has-route-meets-towards = the marbles meet in a tilt { direction } on our shortest route
has-only-blue-moves = a tilt of our shortest route moves only blue
has-only-red-moves = a tilt of our shortest route moves only red
has-red-returns = red stops twice in one cell on our shortest route
has-crosses-start = a marble rolls over a starting cell on our shortest route
has-roll = red rolls { $n } cells or more on our shortest route
has-can-meet = the search meets a tilt in which the marbles collide
has-can-meet-towards = the search meets a tilt { direction } in which the marbles collide
has-can-drop-both = the search meets a tilt that drops both marbles
has-can-drop-blue = the search meets a tilt that drops only blue
resembles = On { $matches } of the { $wrong } boards that it gets wrong, it answers like a
    solver that { $does }. If that is the cause: { $fix }
probed = On { $matches } of { $probes } simple boards chosen to test one mistake, it answers like a
    solver that { $does }. With one cell changed, it is right on { $passes } of them. If that
    is the cause: { $fix }

## Time and chance

stuck-at = It was stopped { $runs } times on this board, and each time it was inside the loop at
    { $file }, line { $line } (`{ $code }`). Check that this loop can end, and soon.
stuck-in-recursion = It was stopped { $runs } times on this board, and each time it was deep in calls at
    { $file }, line { $line } (`{ $code }`). { too-deep }
time-grows = Its time grows steeply: { $quick } s on a board whose route or chain has length
    { $low }, and { $slow } s at length { $high }. Remember the states that it has seen, and do not
    copy the board for each.
time-jumps = It ends within { $time } s on { $boards } other { $boards ->
        [one] board
       *[other] boards
    }. So on this one a loop may never end, or a search may go over the same states again and again.
time-always = It is too slow even on a board that takes only one step or tilt. It may be in a loop
    that never ends, or try every possibility without stopping early.
flaky = It is not deterministic: it gives different results on one board. Look for an
    uninitialised variable, an index out of bounds, threads or random numbers.

## The source

crashed-at = It crashes at { $file }, line { $line } (`{ $code }`): { $cause }. { $advice }
checked-at = A checked build finds undefined behaviour at { $file }, line { $line }
    (`{ $code }`): { $cause }. { $advice }
checked-also-when-right = { $finding } That also happens on { $passing } of { $boards } boards that it gets right,
    so it may not be the cause.
checked-differs = Its answer changes on a checked build, which fills new variables with junk.
    Look for a variable that is read before it is set.
warned-at = The compiler warns of { $file }, line { $line } (`{ $code }`): { $cause }.
    { $advice }
odd-space = Line { $line } has the character { $code }, which looks like a space or like
    nothing, and comes from pasting a web page. Replace every one with a plain space.
second-file = It needs `{ $name }`, which is not in this file. A solution is one file, with only
    the standard library.
unknown-name = The name `{ $name }` is not known there. Add the import or include that it needs,
    or check its spelling.
no-return = A function can reach its end without a `return`.
too-deep = The recursion goes too deep, or never ends.
empty-container = It takes from a container that is empty.
out-of-bounds = An index is outside its array.
crash-after-no-return = That line may be innocent: a function ends without its `return`, and an
    optimized program then runs on into other code.
bad-address = It used memory that is not its own, most often through an index outside its array.
reads-too-much = It reads more input than there is.
forgave-cpp-in-c = This .c file is C++, so it was built as that. A contest judge would refuse it
    as C.
forgave-header = { $name } belongs to Visual Studio or Windows, so a stand-in was used. A
    contest judge would refuse it.
forgave-function = `{ $name }` belongs to Visual Studio, so a stand-in was used. A contest judge
    would refuse it.
forgave-import = `{ $name }` is imported but never used, and this Java lacks it, so the import was
    left out. A contest judge may refuse it.
was-confined = It was refused something. A confined program may not start a process, use the network,
    or touch files outside its own folder, as `tmpfile` does.
forgave-clang = Clang refuses this line, so it was built as GCC builds it. A contest judge's GCC
    takes it as it is.
forgave-standard = It does not build as { $usual }, so it was built as { $standard }. Choose that
    language on a contest judge.
forgave-input-file = As written it did not get the board, so the board was put in the file that it
    opens. A contest judge gives it only on standard input.
forgave-void-main = `void main` was taken as `int main`. A contest judge would refuse it, or
    count a runtime error.

## Mistakes

hint = It answers like a solver that { $does }. { $fix }
listed-mistake = { $does }
printing-hint = { $does } { $fix }
does-printing-extra-output = Its answer is right, but debug output or other text surrounds it.
fix-printing-extra-output = Print only the answer. Debug prints can go to standard error, which
    is not judged.
does-printing-route-lacks-last-tilt = Its counts are right, but each route lacks its last tilt.
fix-printing-route-lacks-last-tilt = Add the tilt that wins to the route before you print it.
does-printing-route-backwards = Its routes are right, but are printed last tilt first.
fix-printing-route-backwards = A route traced back from the win must be reversed.
does-printing-route-letters-mixed-up = Its routes are right, but the directions have the wrong
    letters.
fix-printing-route-letters-mixed-up = Check that the letters are in the same order as the table
    of directions.
does-printing-other-problem = It answers a different one of the marble problems.
fix-printing-other-problem = Check the problem's name or number; `tiltpop judge --help` lists
    them.
does-puyo-counts-groups = counts groups instead of steps
fix-puyo-counts-groups = Add one for each step in which anything pops, however many groups do.
does-puyo-counts-colors = counts a step once for each colour that pops in it
fix-puyo-counts-colors = Add one after all colours have been looked at, not inside the loop over
    them.
does-puyo-counts-last-look = also counts the last look, in which nothing pops
fix-puyo-counts-last-look = Check that something popped before you add one.
does-puyo-no-second-step = never finds a second step
fix-puyo-no-second-step = Check that gravity runs, that the visited marks are cleared, and that
    the search then repeats.
does-puyo-overwrites-the-flag = lets the last group that it finds decide whether anything popped
fix-puyo-overwrites-the-flag = Set the flag when a group pops, and clear it only before each step.
    `flag = search(...)` clears it again for each small group.
does-puyo-one-group-a-step = pops only one group in each step
fix-puyo-one-group-a-step = All groups of a step pop together, and count as one. The scan must cover the
    whole field before anything falls or is counted: look for a `break`, a `return` or a count inside it.
does-puyo-gravity-after-each-group = lets puyos fall after each group
fix-puyo-gravity-after-each-group = Pop every group of a step first, and only then apply
    gravity, once.
does-puyo-exactly-four = pops only groups of exactly four
fix-puyo-exactly-four = The size test should be `>= 4`, not `== 4`.
does-puyo-needs-five = pops only groups of five or more
fix-puyo-needs-five = Look for `> 4`, or a count that leaves out the starting cell.
does-puyo-pops-three = pops groups of three
fix-puyo-pops-three = Look for `>= 3`, or a starting cell that is counted twice because it was
    not marked.
does-puyo-no-size-check = pops groups of any size
fix-puyo-no-size-check = Count a group's cells, and pop it only if there are four or more.
does-puyo-pops-only-four-cells = pops only four cells of a larger group
fix-puyo-pops-only-four-cells = Do not stop the search at four cells: the whole group pops.
does-puyo-measures-path = measures a path through a group instead of its size
fix-puyo-measures-path = A T has four cells but no path of four. Count cells, not the depth of
    the search.
does-puyo-joins-diagonals = joins puyos that touch only at a corner
fix-puyo-joins-diagonals = Only up, down, left and right join; check the table of directions.
does-puyo-wraps-around = joins puyos across opposite edges
fix-puyo-wraps-around = Check the bounds before indexing. In Python, index -1 is the far end.
does-puyo-misses-a-direction = does not search in all four directions
fix-puyo-misses-a-direction = A group can bend back on itself; check the table of directions and
    its loop.
does-puyo-misses-an-edge = leaves one outer row or column out of its search
fix-puyo-misses-an-edge = Check the bounds: rows are 0 to 11, and columns 0 to 5, both ends
    included.
does-puyo-keeps-old-marks = leaves the visited marks of one outer row or column set
fix-puyo-keeps-old-marks = Clear all 12 rows and 6 columns of marks before every step.
does-puyo-misses-a-color = never pops one of the colours
fix-puyo-misses-a-color = There are five: R, G, B, P and Y.
does-puyo-reuses-scan-index = changes the scan's row index in an inner loop
fix-puyo-reuses-scan-index = The rest of that row is then never looked at. Give the inner loop's
    variable a name of its own.
does-puyo-shifts-in-search-order = shifts a column down for each popped cell, in the order found
fix-puyo-shifts-in-search-order = One shift moves the popped cells above it, so a later one removes
    the wrong puyo. Empty all popped cells first, and then let the rest fall.
does-puyo-falls-one-cell = lets a puyo fall by only one cell in a step
fix-puyo-falls-one-cell = A puyo falls until it rests on the floor or on another.
does-puyo-falls-top-first = drops the puyos of a column from the top down
fix-puyo-falls-top-first = An upper puyo then rests on one that has yet to fall, and is left
    floating. Go from the bottom row up.
does-puyo-closes-one-gap = closes only one gap in each column
fix-puyo-closes-one-gap = One step can leave several gaps in a column; rebuild the column from
    the bottom.
does-puyo-top-row-never-falls = never lets the top row fall
fix-puyo-top-row-never-falls = Check that the loop of gravity reaches row 0.
does-puyo-top-row-never-cleared = never empties the top row when a column falls
fix-puyo-top-row-never-cleared = After shifting a column down, set its top cell to '.'.
does-marble-allows-eleven-tilts = allows an 11th tilt
fix-marble-allows-eleven-tilts = A state reached in 10 tilts must not be tilted again. Check `>`
    against `>=`, and that the limit is tested before the win.
does-marble-allows-only-nine-tilts = allows only 9 tilts
fix-marble-allows-only-nine-tilts = A win at the 10th tilt counts. Check where the count starts,
    and `>` against `>=`.
does-marble-no-limit = has no limit on the number of tilts
fix-marble-no-limit = If 10 tilts are not enough, the board counts as unsolvable.
does-marble-keeps-the-limit = gives up after 10 tilts
fix-marble-keeps-the-limit = This problem has no limit: search until no new state is left.
does-marble-count-off-by-one = counts one tilt too many or too few
fix-marble-count-off-by-one = Check where the count starts, and that the winning tilt is counted
    once.
does-marble-zero-for-no-win = prints 0 when there is no win
fix-marble-zero-for-no-win = This problem wants -1.
does-marble-depth-first = searches depth first and takes the first win
fix-marble-depth-first = Use a queue, not a stack: in Python, `popleft()` and not `pop()`.
does-marble-visited-only-red = remembers only where red has been
fix-marble-visited-only-red = A state is both marbles' positions, so the visited key needs all
    four coordinates.
does-marble-visited-separately = remembers each marble's visited cells on their own
fix-marble-visited-separately = Keep one visited set for the pair of positions, not one for each
    marble.
does-marble-skips-blue-only-tilts = skips a tilt that moves only blue
fix-marble-skips-blue-only-tilts = Moving blue out of the way can be the key. Skip a tilt only
    if neither marble moves.
does-marble-needs-both-to-move = skips a tilt unless both marbles move
fix-marble-needs-both-to-move = Check `and` against `or` where you test whether anything moved.
does-marble-misses-a-direction = never tilts in one of the four directions
fix-marble-misses-a-direction = Check the table of directions and its loop.
does-marble-both-falling-wins = counts it as a win when both marbles fall
fix-marble-both-falling-wins = Test whether blue fell before you test whether red did.
does-marble-stops-when-red-falls = ends a tilt as soon as red falls
fix-marble-stops-when-red-falls = Blue keeps rolling, and red in the hole does not block it. If
    blue follows, the tilt loses.
does-marble-gives-up-when-blue-falls = gives up the whole search at a tilt that drops blue
fix-marble-gives-up-when-blue-falls = Only that line of play is lost: `continue`, do not
    `return`. Drawing blue over the hole in a shared grid has the same effect.
does-marble-breaks-when-blue-falls = skips a state's other tilts once one drops blue
fix-marble-breaks-when-blue-falls = In the loop over the four tilts, that should be `continue`,
    not `break`.
does-marble-goes-on-after-blue-falls = goes on tilting after blue has fallen
fix-marble-goes-on-after-blue-falls = A state with blue in the hole is lost, so do not add it to the
    search.
does-marble-blue-never-falls = lets blue roll over the hole
fix-marble-blue-never-falls = Blue falls in just as red does, and that loses.
does-marble-rolls-past-hole = lets marbles roll over the hole unless they stop on it
fix-marble-rolls-past-hole = Test for the hole at every cell of a roll, not only at its end.
does-marble-ignores-blue = searches for red on its own
fix-marble-ignores-blue = Blue moves with every tilt, blocks red, and must not fall.
does-marble-marbles-share-a-cell = lets both marbles stop in one cell
fix-marble-marbles-share-a-cell = When they meet, the one that rolled further stops one cell
    short.
does-marble-wrong-marble-backs-off = moves the wrong marble back when they meet
fix-marble-wrong-marble-backs-off = The one that rolled further was behind, so that one backs
    off.
does-marble-fixed-marble-moves-first = always moves the same marble first
fix-marble-fixed-marble-moves-first = It is then blocked by the other, which is about to roll
    on. Move the one in front first.
does-marble-start-cells-stay-walls = treats a marble's starting cell as a wall
fix-marble-start-cells-stay-walls = The R and B in the grid are floor once the marbles leave.
    Test for '#', not for '.'.
does-marble-rolls-one-cell = moves the marbles only one cell in a tilt
fix-marble-rolls-one-cell = A tilt goes on until neither marble can move.
