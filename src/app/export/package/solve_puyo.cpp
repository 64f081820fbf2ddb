#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;

// Each column's puyos from the bottom up, so that erasing one lets the others fall.
std::vector<std::string> columns(6);

void collect(int column, int level, char color, std::set<Cell> &group) {
    if (column < 0 || column >= 6 || level < 0 || level >= int(columns[column].size())) return;
    if (columns[column][level] != color || !group.insert({column, level}).second) return;
    for (int way : {-1, 1}) {
        collect(column + way, level, color, group);
        collect(column, level + way, color, group);
    }
}

bool pop() {
    std::vector<std::string> kept(6);
    for (int column = 0; column < 6; column++) {
        for (int level = 0; level < int(columns[column].size()); level++) {
            std::set<Cell> group;
            collect(column, level, columns[column][level], group);
            bool pops = group.size() >= 4;
            if (!pops) kept[column] += columns[column][level];
        }
    }
    std::swap(columns, kept);
    return columns != kept;
}

int main() {
    for (std::string row; std::cin >> row;)
        for (int column = 0; column < 6; column++)
            if (row[column] != '.') columns[column].insert(0, 1, row[column]);
    int rounds = 0;
    while (pop()) rounds++;
    std::cout << rounds << '\n';
}
