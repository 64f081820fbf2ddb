// Exits with 42 if standard input is, byte for byte, one legal board.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

void require(bool holds, int line, const char *fault) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, fault);
    std::exit(43);
}

int read_side(char ending) {
    int first = std::getchar();
    bool is_ten = first == '1' && std::getchar() == '0';
    require(is_ten || (first >= '3' && first <= '9'), 1, "expected a number from 3 to 10");
    require(std::getchar() == ending, 1, "expected two numbers with one space between");
    return is_ten ? 10 : first - '0';
}

int main() {
    int rows = read_side(' ');
    int columns = read_side('\n');
    std::map<int, int> count;
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            int cell = std::getchar();
            bool is_border = row == 1 || row == rows || column == 1 || column == columns;
            require(std::string(".#ORB").find(cell) != std::string::npos, row + 1, "expected a cell");
            require(!is_border || cell == '#', row + 1, "the border is open");
            count[cell]++;
        }
        require(std::getchar() == '\n', row + 1, "expected the end of the line");
    }
    require(std::getchar() == EOF, rows + 2, "expected the end of the input");
    require(count['O'] == 1 && count['R'] == 1 && count['B'] == 1, 1, "expected one each of O, R, B");
    return 42;
}
