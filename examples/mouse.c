// The flood-fill mouse of mouse.py, in C and without the drawing. Try it with:
//
//   cc -O2 -o flood examples/mouse.c && wayout mouse --run ./flood --count 500
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 256, UNREACHED = -1 };

// A cell is y * width + x, with (0,0) at the bottom left. Headings are numbered clockwise from north.
static int width, height, here, heading;
static unsigned char walls[MAX_SIDE * MAX_SIDE]; // A bit for each side.
static int distances[MAX_SIDE * MAX_SIDE], queue[MAX_SIDE * MAX_SIDE];

static const char *ask(const char *command) {
  static char reply[32];
  puts(command);
  fflush(stdout);
  if (!fgets(reply, sizeof reply, stdin)) exit(1);
  return reply;
}

// The next cell that way, or UNREACHED if a known wall or the edge of the maze is in between.
static int beside(int cell, int side) {
  int x = cell % width + (side == 1) - (side == 3);
  int y = cell / width + (side == 0) - (side == 2);
  if ((walls[cell] & (1 << side)) || x < 0 || x >= width || y < 0 || y >= height) return UNREACHED;
  return y * width + x;
}

static void sense(const char *command, int turn) {
  int side = (heading + turn) % 4;
  int next = beside(here, side);
  if (strncmp(ask(command), "true", 4) != 0 || next == UNREACHED) return;
  walls[here] |= 1 << side;
  walls[next] |= 1 << ((side + 2) % 4);
}

static int is_centre(int cell) {
  return abs(2 * (cell % width) + 1 - width) <= 1 && abs(2 * (cell / width) + 1 - height) <= 1;
}

static int is_start(int cell) { return cell == 0; }

// Finds how many steps each cell is from the nearest target.
static void flood(int (*is_target)(int)) {
  int count = 0;
  for (int cell = 0; cell < width * height; cell++) {
    distances[cell] = is_target(cell) ? 0 : UNREACHED;
    if (distances[cell] == 0) queue[count++] = cell;
  }
  for (int head = 0; head < count; head++) {
    for (int side = 0; side < 4; side++) {
      int next = beside(queue[head], side);
      if (next == UNREACHED || distances[next] != UNREACHED) continue;
      distances[next] = distances[queue[head]] + 1;
      queue[count++] = next;
    }
  }
}

static int leads_closer(int side) {
  int next = beside(here, side);
  return next != UNREACHED && distances[next] < distances[here];
}

static void go_to(int (*is_target)(int)) {
  while (!is_target(here)) {
    sense("wallFront", 0);
    sense("wallRight", 1);
    sense("wallLeft", 3);
    flood(is_target);
    if (distances[here] == UNREACHED) {
      fputs("There is no way through.\n", stderr);
      exit(1);
    }
    // Straight on is best, because turns cost points.
    int side = leads_closer(heading) ? heading : 0;
    while (!leads_closer(side)) side++;
    int turns = (side - heading + 4) % 4;
    if (turns == 3) ask("turnLeft");
    else while (turns--) ask("turnRight");
    ask("moveForward");
    here = beside(here, side);
    heading = side;
  }
}

int main(void) {
  width = atoi(ask("mazeWidth"));
  height = atoi(ask("mazeHeight"));
  go_to(is_centre);
  go_to(is_start);
  go_to(is_centre);
  return 0;
}
