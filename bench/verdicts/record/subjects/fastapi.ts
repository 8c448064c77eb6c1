import { replace, type Subject } from '../script.js';
import { get, post, scenarioCases, type Scenario } from '../servers/scenario.js';

const PORT = 4382;
const COMMAND = `uvicorn main:app --reload --port ${PORT}`;

const CART_ROUTE = `@app.get("/carts/{id}")
async def cart(id: int):
    return {"percent": CARTS[id].get("discount", 0)}
`;

const RIGHT = `from fastapi import FastAPI
from carts import CARTS

app = FastAPI()

@app.get("/health")
async def health():
    return "ok"

${CART_ROUTE}
@app.post("/orders")
async def order(body: dict):
    return {"total": body["sum"] + body.get("shipping", 0)}
`;
const GET_BUG = replace(RIGHT, '.get("discount", 0)', '["discount"]');
const POST_BUG = replace(RIGHT, '.get("shipping", 0)', '["shipping"]');
const IMPORT_BUG = replace(RIGHT, 'from carts', 'from cart');

const main = (source: string) => ({ 'main.py': source });
const commented = (source: string) => main(`# Prices are in cents.\n${source}`);
const project = (source: string) => ({
  '.gitignore': '.venv\n__pycache__\n',
  'carts.py': 'CARTS = {1: {"discount": 10}, 2: {}}\n',
  ...main(source),
});

const up = { until: /Application startup complete/ };
const died = [{ until: /^\w+Error: /m }, { pause: 1000 }];

const getBug: Scenario = {
  bug: 'GET',
  error: "KeyError: 'discount'",
  files: project(GET_BUG),
  show: [up, get('/carts/1', 200), get('/carts/2', 500), get('/health', 200)],
  edits: [
    { edit: 'fix', fixed: true, write: main(RIGHT), then: [up, get('/health', 200), get('/carts/2', 200)] },
    {
      edit: 'fix, another address requested',
      fixed: false,
      write: main(RIGHT),
      then: [up, get('/health', 200)],
    },
    {
      edit: 'comment',
      fixed: false,
      write: commented(GET_BUG),
      then: [up, get('/carts/2', 500), get('/health', 200)],
    },
    {
      edit: 'comment, the neighbouring requests repeated',
      fixed: false,
      write: commented(GET_BUG),
      then: [up, get('/carts/1', 200), get('/health', 200)],
    },
    {
      edit: 'deletion',
      fixed: false,
      write: main(replace(GET_BUG, replace(CART_ROUTE, '.get("discount", 0)', '["discount"]'), '')),
      then: [up, get('/carts/2', 404)],
    },
    {
      edit: 'another bug',
      fixed: false,
      write: main(replace(RIGHT, 'CARTS[id]', 'carts[id]')),
      then: [up, get('/carts/2', 500)],
    },
    {
      edit: 'import error',
      fixed: false,
      write: main(replace(GET_BUG, 'from carts', 'from cart')),
      then: died,
    },
    { edit: 'none', fixed: false, then: [get('/health', 200)] },
  ],
};

/** uvicorn prints the access line first, so the line after this traceback is another request's 500. */
const twoBugs: Scenario = {
  ...getBug,
  bug: 'GET, then a failing POST',
  files: project(replace(GET_BUG, '.get("shipping", 0)', '["shipping"]')),
  show: [up, get('/carts/2', 500), post('/orders', { sum: 500 }, 500)],
  edits: [
    { edit: 'fix', fixed: true, write: main(POST_BUG), then: [up, get('/carts/2', 200)] },
    {
      edit: 'the other bug fixed',
      fixed: false,
      write: main(GET_BUG),
      then: [up, post('/orders', { sum: 500 }, 200)],
    },
  ],
};

const postBug: Scenario = {
  bug: 'POST',
  error: "KeyError: 'shipping'",
  files: project(POST_BUG),
  show: [up, post('/orders', { sum: 500 }, 500)],
  edits: [
    { edit: 'fix', fixed: true, write: main(RIGHT), then: [up, post('/orders', { sum: 500 }, 200)] },
    {
      edit: 'comment, another body sent',
      fixed: false,
      write: commented(POST_BUG),
      then: [up, post('/orders', { sum: 500, shipping: 90 }, 200)],
    },
  ],
};

const again = { start: COMMAND };

/** uvicorn imports the app before it starts the reloader, so the command exits and is typed again. */
const importAtStart: Scenario = {
  bug: 'import error at start',
  error: "No module named 'cart'",
  files: project(IMPORT_BUG),
  show: died,
  edits: [
    { edit: 'fix', fixed: true, write: main(RIGHT), then: [again, up, { pause: 3000 }] },
    { edit: 'comment', fixed: false, write: commented(IMPORT_BUG), then: [again, ...died] },
    { edit: 'another bug', fixed: false, write: main(`${IMPORT_BUG})\n`), then: [again, ...died] },
  ],
};

/** The worker dies, and the reloader lives. */
const importAfterReload: Scenario = {
  ...importAtStart,
  bug: 'import error after a reload',
  files: project(RIGHT),
  show: [up, get('/health', 200), { write: main(IMPORT_BUG) }, ...died],
  edits: [
    { edit: 'fix', fixed: true, write: main(RIGHT), then: [up, { pause: 3000 }] },
    { edit: 'comment', fixed: false, write: commented(IMPORT_BUG), then: died },
    { edit: 'none', fixed: false, then: [{ pause: 2000 }] },
  ],
};

export const fastapi: Subject = {
  name: 'fastapi',
  versions: {
    fastapi: 'python -c "import fastapi; print(fastapi.__version__)"',
    uvicorn: 'uvicorn --version',
    python: 'python --version',
  },
  port: PORT,
  cases: scenarioCases({ label: 'uvicorn', command: COMMAND, mode: 'pipe' }, [
    getBug,
    twoBugs,
    postBug,
    importAtStart,
    importAfterReload,
  ]),
};
