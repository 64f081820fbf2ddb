// Empty if no route wins.
std::string shortest_route(const Board &board) {
    std::map<Marbles, std::string> routes{{board.start(), ""}};
    std::queue<Marbles> open;
    for (open.push(board.start()); !open.empty(); open.pop()) {
        for (char tilt : {'L', 'R', 'U', 'D'}) {
            Marbles next = board.tilted(open.front(), tilt);
            std::string route = routes[open.front()] + tilt;
            if (next.is_win()) return route;
            if (!next.is_over() && routes.emplace(next, route).second) open.push(next);
        }
    }
    return "";
}

int main() {
    std::string route = shortest_route(Board(std::cin));
    int tilts = route.empty() ? -1 : int(route.size());
    std::cout << tilts << '\n';
}
