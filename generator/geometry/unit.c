#include "geometry/unit.h"

#define TOLERANCE 1e-6

/* In repeats: no neighbour of a corner is farther away. */
enum { REACH = 2 };

Point net_position(const Net *net, NetPlace place) {
    Point origin = point_scale(net->unit->down, place.repeat.y);
    origin.x += net->unit->along * place.repeat.x;
    return point_add(origin, net->nodes[place.node].at);
}

/* Lists the places at this distance from a point, and returns how many there are. */
static int find_places(const Net *net, Point from, double distance, NetPlace *found) {
    int count = 0;
    for (int node = 0; node < net->count; node++) {
        for (int y = -REACH; y <= REACH; y++) {
            for (int x = -REACH; x <= REACH; x++) {
                NetPlace place = {node, {x, y}};
                Point apart = point_subtract(net_position(net, place), from);
                if (fabs(point_dot(apart, apart) - distance * distance) < TOLERANCE)
                    found[count++] = place;
            }
        }
    }
    return count;
}

static double bearing(const Net *net, const NetNode *from, NetPlace to) {
    return point_angle(point_subtract(net_position(net, to), from->at));
}

static void join_corners(Net *net) {
    const Unit *unit = net->unit;
    for (int i = 0; i < unit->seed_count * unit->turns; i++) {
        Point at = point_turn(unit->seeds[i / unit->turns], 2 * G_PI * i / unit->turns);
        NetPlace same[1];
        if (find_places(net, at, 0, same) == 0)
            net->nodes[net->count++].at = at;
    }
    for (NetNode *node = net->nodes; node < net->nodes + net->count; node++) {
        NetPlace found[UNIT_MOST_NEIGHBOURS];
        node->degree = find_places(net, node->at, 1, found);
        for (int i = 0; i < node->degree; i++) {
            int rank = 0;
            for (int j = 0; j < node->degree; j++)
                rank += bearing(net, node, found[j]) < bearing(net, node, found[i]);
            node->next[rank] = found[i];
            node->round[i].node = -1;
        }
    }
}

/* Where `from`, in the repeat at the origin, comes among the neighbours of `to`. */
static int way_back(const Net *net, int from, NetPlace to) {
    const NetNode *node = &net->nodes[to.node];
    for (int i = 1; i < node->degree; i++) {
        NetPlace back = net_shift(node->next[i], to.repeat);
        if (back.node == from && back.repeat.x == 0 && back.repeat.y == 0)
            return i;
    }
    return 0;
}

/* Walks clockwise round the face that is `round[gap]` of a corner. For each of its sides, `across`
 * gets the gap at the side's first corner that lies on the other side. */
static void trace_face(Net *corners, NetPlace at, int gap, Net *faces, int *across) {
    NetNode *face = &faces->nodes[faces->count];
    Point sum = {0, 0};
    for (; corners->nodes[at.node].round[gap].node < 0; face->degree++) {
        NetNode *corner = &corners->nodes[at.node];
        corner->round[gap] = (NetPlace){faces->count, {-at.repeat.x, -at.repeat.y}};
        face->round[face->degree] = at;
        sum = point_add(sum, net_position(corners, at));
        int side = across[face->degree] = (gap + corner->degree - 1) % corner->degree;
        gap = way_back(corners, at.node, corner->next[side]);
        at = net_shift(corner->next[side], at.repeat);
    }
    face->at = point_scale(sum, 1.0 / face->degree);
    faces->count++;
}

static void find_faces(Net *corners, Net *faces) {
    int across[UNIT_MOST_NODES][UNIT_MOST_NEIGHBOURS] = {{0}};
    for (int node = 0; node < corners->count; node++) {
        for (int gap = 0; gap < corners->nodes[node].degree; gap++) {
            if (corners->nodes[node].round[gap].node < 0)
                trace_face(corners, (NetPlace){node, {0, 0}}, gap, faces, across[faces->count]);
        }
    }
    for (int i = 0; i < faces->count; i++) {
        NetNode *face = &faces->nodes[i];
        for (int side = 0; side < face->degree; side++) {
            NetPlace corner = face->round[side];
            face->next[side] =
                net_shift(corners->nodes[corner.node].round[across[i][side]], corner.repeat);
        }
    }
}

void unit_find_nets(const Unit *unit, Net *cells, Net *corners) {
    *cells = *corners = (Net){.unit = unit};
    Net *given = unit->dual ? cells : corners;
    join_corners(given);
    find_faces(given, unit->dual ? corners : cells);
}
