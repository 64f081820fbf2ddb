#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <string>

constexpr int GONE = -1;

// Each marble's index in the board's cells, or GONE.
struct Marbles {
    int red, blue;
    bool is_win() const { return red == GONE && blue != GONE; }
    bool is_over() const { return red == GONE || blue == GONE; }
    bool operator<(Marbles other) const { return red != other.red ? red < other.red : blue < other.blue; }
};

struct Board {
    int rows = 0, columns = 0;
    std::string cells;

    explicit Board(std::istream &input) {
        input >> rows >> columns;
        for (char cell; input >> cell;) cells += cell;
    }

    Marbles start() const { return {int(cells.find('R')), int(cells.find('B'))}; }

    int stepped(int marble, int other, int step) const {
        if (marble == GONE || cells[marble + step] == 'O') return GONE;
        return cells[marble + step] == '#' || marble + step == other ? marble : marble + step;
    }

    Marbles tilted(Marbles at, char tilt) const {
        int step = tilt == 'L' ? -1 : tilt == 'R' ? 1 : tilt == 'U' ? -columns : columns;
        for (int turn = 0; turn < rows + columns; turn++) {
            at.red = stepped(at.red, at.blue, step);
            at.blue = stepped(at.blue, at.red, step);
        }
        return at;
    }
};
