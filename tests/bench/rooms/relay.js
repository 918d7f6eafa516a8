// The baseline: every message goes, unread, to the others on the same path. A chat message also goes
// back to its sender, as in Catchmind; it is told from a stroke by being text.
import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`The relay is running at http://127.0.0.1:${server.address().port}/`);
});

server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  socket.on('message', (data, isBinary) => {
    for (const other of room) if (other !== socket || !isBinary) other.send(data);
  });
  socket.on('close', () => {
    room.delete(socket);
    if (room.size === 0) rooms.delete(url);
  });
});
