### What a command says to a learner who has a file or a tool wrong, and the table of marks.

standard-input = 표준 입력
named-file = { $path }
cannot-open = { $path } 파일을 열 수 없습니다
already-exists = { $path } 파일이 이미 있습니다. 덮어쓰려면 --overwrite를 붙이세요
wrote = { $path } 파일을 만들었습니다
saved-case = 반례를 { $path } 파일에, 정답을 같은 이름의 .out 파일에 저장했습니다
type-a-board = 입력을 쓰거나 붙여 넣으세요. 끝내는 키: { $keys }
advice-floating = {"."} 먼저 터지는지 떨어지는지에 따라 답이 달라집니다. 빈칸을 채우거나, `solve`나
    `explain`에 --settle을 붙여 먼저 떨어뜨리세요
advice-is-marble = {"."} 구슬 탈출의 보드라면 문제 이름을 `marble` 등으로 바꾸세요
advice-is-puyo = {"."} 뿌요 필드라면 문제 이름을 `puyo`로 바꾸세요
input-is-empty = 입력이 비어 있습니다. 입력을 붙여 넣거나 파일 이름을 적으세요
endings = .c, .cpp, .py, .java, .js, .rs
unknown-ending = { $path } 파일은 확장자가 { endings } 중 하나가 아닙니다. 다른 언어는 -- 뒤에 실행
    명령을 적으세요
not-a-source = { $path }: 16 MB 이하의 소스 파일이 아닙니다
no-tool = PATH에서 { $name } 명령을 찾을 수 없습니다. 설치할 것: { $tool }
broken-tool = { $path } 명령으로는 빈 프로그램도 빌드되지 않습니다. 설치할 것: { $tool }
confined-tool = { $path } 명령은 격리된 상태에서 동작하지 않습니다. 다른 빌드를 쓰거나 --unconfined 옵션을 주세요
no-python = PATH에 실행되는 Python 3가 없습니다. Python 3를 설치하세요
no-program = { $path } 프로그램을 찾을 수 없습니다. 설치했는지, 경로가 맞는지, 실행 파일인지 확인하세요
no-size-for-puyo = 뿌요 필드는 언제나 12x6입니다. 크기는 빼세요
no-colors-for-marbles = 구슬은 언제나 빨강과 파랑입니다. 색의 수는 빼세요
other-puzzles-family = { $family }: 다른 퍼즐의 종류입니다. 목록은 `tiltpop gen --help`에 있습니다
no-such-level = 이 문제의 레벨은 1부터 { $top }까지입니다
runs-unconfined = 이 시스템에서는 프로그램을 격리할 수 없어 내 권한 그대로 실행합니다
cannot-confine = 학생의 프로그램을 격리할 수 없습니다. { $why }. 내 권한 그대로 실행하려면 --unconfined
    옵션을 주세요
confinement-needs-linux = 격리에는 Linux가 필요합니다. Windows라면 WSL에서 tiltpop을 실행하세요
confinement-needs-landlock = 이 커널에는 Landlock이 없습니다. gVisor 같은 샌드박스가 아닌, Landlock이 켜진
    Linux 5.13 이상을 쓰세요
confinement-needs-newer-wsl = 이 WSL에는 Landlock이 없습니다. Windows에서 `wsl --update`를 실행하고 WSL 2를 쓰세요
confinement-fails-in = { $path } 폴더에서 한 시험이 실패했습니다. TMPDIR을 /mnt/c 아래가 아닌 Linux 디스크의
    폴더로 지정하세요
nothing-to-grade = 제출물을 찾지 못했습니다
not-a-program = { endings } 파일이 아닙니다. 압축을 풀거나, 이름을 바꾸거나, 코드를 그런 파일로 저장하세요.
no-program-in-folder = 이 폴더에 { endings } 파일이 없거나, --main에 맞는 것이 없습니다.
only-unread-files = 이 폴더에 { endings } 파일은 없고 다음 파일만 있습니다: { $names }. 압축을 풀거나, 이름을
    바꾸거나, 코드를 그런 파일로 저장하세요. 링크는 따라가지 않습니다.
several-solve = 이 문제를 푸는 프로그램이 여러 개입니다: { $names }. --main으로 하나를 고르세요.
none-solves = 이 문제를 푸는 것이 분명한 프로그램이 없고, 다음 중 무엇이 풀이인지 알 수 없습니다:
    { $names }. --main으로 고르거나, 먼저 압축을 풀거나 이름을 바꾸세요.
needs-a-neighbor = { $path } 파일이 필요합니다. 학생의 다른 파일은 학생마다 폴더가 따로 있고, 반 전체의 폴더를
    지정했을 때에만 쓰입니다.
cannot-join-files = { $path } 파일이 폴더의 다른 파일과 맞지 않습니다. 학생의 빌드 설정에서는 될 수도 있습니다:
    { $cause }
too-many-files = 이 폴더에 소스 파일이 { $most }개보다 많습니다. --main으로 풀이를 고르세요.
cut-short-after = 제한을 계속 넘겨서 처음 { $tried }개 입력만 시도했습니다.
marks-so-far = 끝난 채점 결과는 { $path } 파일에 있습니다
earlier-marks = 이번에 채점되지 않은 학생의 이전 결과는 { $path } 파일에 남아 있습니다
not-our-marks = { $path } 파일의 이전 결과를 읽을 수 없습니다. 다른 곳으로 옮기세요
class-summary = { $students }명 중 { $accepted }명이 맞혔습니다.
common-faults = 가장 흔한 실수:
column-student = 학생
column-file = 파일
column-verdict = 판정
column-passed = 맞힌 수
fails-on = 반례: { $board }
