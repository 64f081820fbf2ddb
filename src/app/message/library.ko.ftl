### The library's errors and notes. Their English stands beside their types.

read-at = { $line }번째 줄: { $what }{ $repeats ->
        [0] {""}
       *[other] (그 밖에 { $repeats }곳)
    }
read-prose = 입력이 아닌 글은 건너뛰었습니다
read-stray-blank-line = 입력 중간의 빈 줄을 건너뛰었습니다
read-no-size-line = 크기를 적은 줄이 없어 { $rows }행 { $columns }열로 보았습니다
read-short-field = 12줄 중 { $rows }줄뿐이라 필드의 아랫부분으로 보았습니다
read-no-board = 필드나 보드를 찾지 못했습니다
read-several-boards = 입력이 여러 개입니다. 하나씩 넣으세요
read-line-too-long = 줄이 1 MiB보다 깁니다. 텍스트 파일이 맞는지 확인하세요
read-unknown-character = 쓸 수 없는 문자({ $found })가 있습니다. 쓸 수 있는 문자: { $allowed }
read-row-width = { $expected }칸이어야 하는데 { $found }칸입니다. 칸 수를 맞추세요
read-row-count = 여기서 시작하는 필드가 12줄이 아니라 { $found }줄입니다. 줄 수를 맞추세요
read-size-disagrees = 크기는 { $n }행 { $m }열이라고 적혀 있는데 보드는 { $rows }행 { $columns }열입니다.
    둘 중 하나를 고치세요
read-missing-size = 보드가 여러 개이면 보드마다 크기가 필요합니다. `N M` 줄을 넣으세요
read-possible-row = 12줄 중 { $rows }줄뿐인 필드 옆에 있어서 그 필드의 한 줄일 수도 있습니다. 모든 줄을
    같은 모양으로 쓰거나 이 글을 지우세요
read-unreadable = 입력처럼 보이지만 읽을 수 없습니다. 일반 텍스트로 다시 쓰세요
read-zeroed = NUL 바이트가 이어져 있어 입력 하나가 지워졌을 수 있습니다. 되살리거나 이 부분을 지우세요
read-not-utf8 = 입력의 일부 같은데 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요
read-floating = { $column }번째 열의 뿌요가 빈칸 위에 떠 있습니다
read-size = 보드가 { $rows }행 { $columns }열입니다. 행과 열은 3 이상 10 이하여야 합니다
read-ragged = 첫 줄과 길이가 다릅니다. 모든 줄의 길이를 맞추세요
read-open-border = 가장자리의 { $column }번째 열이 뚫려 있습니다. 가장자리는 모두 벽(#)이어야 합니다
read-missing = 보드에 { $letter } 칸이 없습니다. 정확히 하나 있어야 합니다
read-doubled = { $column }번째 열에 { $letter } 칸이 또 있습니다. 하나만 남기세요
