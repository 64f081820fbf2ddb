### What a command says to a learner who has a file or a tool wrong, and the table of marks.

standard-input = standard input
named-file = { $path }
cannot-open = cannot open { $path }
already-exists = { $path } already exists; pass --overwrite to replace it
wrote = wrote { $path }
saved-case = saved { $path } and its .out
type-a-board = type or paste a board; { $keys } ends the input
advice-floating = ; the answer depends on whether it pops or falls first, so fill the gap, or pass
    --settle to `solve` or `explain` to let it fall first
advice-is-marble = ; if this is a marble board, name one of the marble problems
advice-is-puyo = ; if this is a Puyo field, name the problem `puyo`
input-is-empty = the input is empty; paste a board or name its file
endings = .c, .cpp, .py, .java, .js or .rs
unknown-ending = { $path } is not { endings }; to judge any other program, give its command after --
not-a-source = { $path } is not a source file of at most 16 MB
no-tool = cannot find { $name } on PATH; install { $tool }
broken-tool = { $path } cannot build even an empty program; install { $tool }
confined-tool = { $path } does not work when it is confined; use another build of it, or pass --unconfined
no-python = no Python 3 on PATH runs; install Python 3
no-program = cannot find a program { $path }; install it, or check its path and that it is executable
no-size-for-puyo = a Puyo field is always 12x6; leave out the size
no-colors-for-marbles = marbles are always red and blue; leave out the colours
other-puzzles-family = { $family } is a family of the other puzzle; `tiltpop gen --help` lists both kinds
no-such-level = the levels of this problem go from 1 to { $top }
runs-unconfined = this system cannot confine the program, so it runs with your own rights
cannot-confine = cannot confine students' programs: { $why }. Or pass --unconfined to give them your
    own rights
confinement-needs-linux = that takes Linux. On Windows, run tiltpop in WSL
confinement-needs-landlock = this kernel has no Landlock. Use Linux 5.13 or later with Landlock turned
    on, and not a sandbox such as gVisor
confinement-needs-newer-wsl = this WSL has no Landlock. Run `wsl --update` in Windows, and use WSL 2
confinement-fails-in = a trial in { $path } failed. Set TMPDIR to a folder on Linux's own disk, and not
    under /mnt/c
nothing-to-grade = found no hand-in there
not-a-program = This is not { endings }. Unpack or rename it, or save its code as such a file.
no-program-in-folder = This folder has no { endings } file, or none that --main names.
only-unread-files = This folder has no { endings } file, but it has { $names }. Unpack or rename that, or
    save its code as such a file. Links are not followed.
several-solve = Several programs solve this problem: { $names }. Say which with --main.
none-solves = No program clearly solves this problem, and any of these could be the solution:
    { $names }. Say which with --main, or first unpack or rename it.
needs-a-neighbor = It needs { $path }. A student's other files are used only if they have a folder of their
    own, and you name the class's folder.
cannot-join-files = { $path } does not fit together with the folder's other files, though its author's own
    build may: { $cause }
too-many-files = This folder has over { $most } source files. Say which is the program with --main.
cut-short-after = It kept passing a limit, so only the first { $tried } boards were tried.
marks-so-far = the finished rows are in { $path }
earlier-marks = { $path } keeps the earlier rows of students who got no new mark
not-our-marks = cannot read the earlier rows in { $path }; move it away
class-summary = Accepted: { $accepted } of { $students }.
common-faults = The commonest faults:
column-student = student
column-file = file
column-verdict = verdict
column-passed = passed
fails-on = fails on: { $board }
