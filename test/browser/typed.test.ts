import { expect } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { decodeStore } from '../support/store-checks.js';
import { browserTest, site, withBrowser } from './support.js';

browserTest('hides what is typed in the forms that a page gives it, and the token of a link', async () => {
  const box = withBrowser();
  const path = '/reset-password/9f86d081884c7d659a2feaa0c55ad015';
  const app = await site({
    '/': `<script>location = '${path}'</script>`,
    [path]: `<meta charset=utf-8><input type=password id=password><input id=card><input id=street><input id=pin><script src=/app.js></script>
      <script>null.inline</script>`,
    '/app.js': String.raw`const type = (field, text) => {
        for (const key of text) { field.value += key; field.dispatchEvent(new Event('input')); }
      };
      onload = async () => {
        password.oninput = () => console.log('so far', password.value);
        type(password, 'Summer"2026!'); password.type = 'text'; type(password, ' é');
        type(card, '4111 1111 1111 1234'); type(street, '12 Rosé Lane/B'); type(pin, '7391');
        const form = { p: password.value, card: card.value.replaceAll(' ', ''), street: street.value };
        console.log('sending', form, JSON.stringify(JSON.stringify(form)), String(new URLSearchParams(form)));
        console.log('pin', pin.value, { pin: pin.value }, btoa('ann:' + form.card));
        console.error(new Error('declined ' + card.value.replaceAll(' ', '-') + ' at ' + location.href));
        await fetch('/pay?' + new URLSearchParams({ ...form, page: 2 }));
        await fetch('/geo?filter=' + encodeURIComponent(JSON.stringify({ near: street.value.toUpperCase() })));
        console.log('the end');
      }`,
  });
  const { child, done } = box.start(LOGGER, [`--browser=${app}`, 'web']);
  await box.shows('the end');
  child.kill('SIGINT');
  await done;

  expect((await box.errors()).map(({ message }) => message).sort()).toEqual([
    `Error: declined … at ${app}/reset-password/…`,
    `GET ${app}/geo?filter=%7B%22near%22%3A%22…%22%7D 404 Not Found`,
    `GET ${app}/pay?p=[REDACTED]&card=…&street=…&page=2 404 Not Found`,
    "Uncaught TypeError: Cannot read properties of null (reading 'inline')",
  ]);
  expect(decodeStore(box.logDir).match(/Summer|4111.?1111|Lane|pin\W+7391|QxMTExMTEx|9f86d081/gi)).toBeNull();
});
