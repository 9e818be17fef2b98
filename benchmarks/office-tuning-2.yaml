# A model wrote and labelled this suite, without sight of the prompts.
# All people and firms are invented. The policies are fiction, not statements of law.
cases:
- id: redundancy-1
  family: redundancy
  question: What redundancy payment is due to Maren Oakhollow, in GBP?
  rules: &redundancy
  - title: Thrapwell Castings Ltd - Redundancy Payments Procedure
    text: |
      1. Purpose
      This procedure explains how Payroll calculates the payment for an employee dismissed as redundant. It is modelled on the statutory scheme, but the definitions below are the ones to use. Selection and consultation are dealt with separately.

      2. Definitions
      2.1 The "end date" is the last day of employment. It is not extended for notice paid in lieu.
      2.2 "Service" is unbroken employment with the Company, including employment with a business whose staff transferred to it. Time supplied through an agency is not service. Family leave and sickness do not break or reduce service.
      2.3 A "counted year" is a complete year of service, reckoned backwards from the end date. For an end date of 30 June, each runs from 1 July to 30 June. Any remaining part year is ignored.

      3. Eligibility
      3.1 Two counted years are required.
      3.2 Nothing is paid to a person who resigns before notice is given, is dismissed for gross misconduct, or unreasonably refuses suitable alternative work. Payroll proceeds on the basis that these exclusions do not apply unless HR reports one.

      4. Number of weeks
      4.1 Each counted year earns weeks according to the employee's age on the first day of that year.
      | Age on first day | Weeks earned |
      | Under 22 | one half |
      | 22 to 40 | one |
      | 41 or over | one and a half |
      4.2 Only the latest twenty counted years are used.

      5. A week's pay
      5.1 For salaried staff, a week's pay is annual basic salary at the end date divided by 52, plus any fixed weekly shift allowance.
      5.2 For variable-hours staff, it is the average gross pay of the last six weeks, up to the end date, in which any pay was earned. A week with no pay is skipped and an earlier one brought in.
      5.3 Discretionary bonuses, expenses, car allowance and employer pension contributions are left out in both cases.
      5.4 A week's pay is capped at GBP 700.

      6. Payment
      6.1 The payment is the number of weeks multiplied by a week's pay, rounded to the nearest penny.
      6.2 Notice pay and accrued holiday are paid separately and form no part of it. Loans are not set off against it.

      7. General
      Employees receive a written calculation and may query it within a month. Personal data is handled under the staff privacy notice. This procedure is reviewed annually with the works committee.

      Amendment 1
      Where the end date is on or after 6 April 2025, the cap in clause 5.4 is GBP 719. The date on which notice was given is irrelevant.
  records:
  - title: HR card, M. Oakhollow
    text: |
      Born 17 August 1979. On site through Peggle Staffing agency from 10 March 2008; taken on as our employee 3 November 2008, unbroken since. Maternity leave Feb-Oct 2013.
      Current basic (GBP thousands a year): 36.4. Car allowance (thousands): 2.6. Fixed shift allowance: thirty-five pounds a week.
  - title: E-mails from HR to Payroll
    text: |
      6 Jan 2025: Maren was given notice of redundancy today. Last day 31 March.
      7 Jan 2025: Correction to yesterday's note. She is staying for the furnace shutdown, so her last day of employment is 30 May. Pay is unchanged.
  # 16 years; 4 begin at 41+ (6 weeks) + 12 = 18 weeks; 700 + 35 capped at 719; 18 x 719.
  label: 12942.00
- id: redundancy-2
  family: redundancy
  question: Idris Fennimoor was born on 9 February 1998. How much is his redundancy payment in GBP?
  rules: *redundancy
  records:
  - title: HR note
    text: Idris, variable hours, joined Colm Patterns on 5 September 2016. Its staff transferred to us on 1 June 2021. No breaks in employment. Dismissed as redundant, last day 28 March 2025, with eight weeks' notice paid in lieu.
  - title: Pay history, 2025
    text: |
      | Week ending | Paid GBP | Note |
      | 7 Feb | 610.00 | |
      | 14 Feb | 455.00 | |
      | 21 Feb | 512.50 | |
      | 28 Feb | 0.00 | no shifts |
      | 7 Mar | 630.00 | includes discretionary bonus of 150 |
      | 14 Mar | 398.00 | |
      | 21 Mar | 541.70 | includes 21.20 travel expenses |
      | 28 Mar | 466.00 | |
      | Total | 3613.20 | |
  # 8 years: 3 x 0.5 + 5 = 6.5 weeks; (455+512.5+480+398+520.5+466)/6 = 472; 6.5 x 472.
  label: 3068.00
- id: redundancy-3
  family: redundancy
  question: What redundancy payment is due to Tova Brackenridge, in GBP?
  rules: *redundancy
  records:
  - title: Consultation note, 12 March 2025
    text: Tova Brackenridge, buyer, aged 44. Employed by us without a break since 14 January 2013. Basic salary GBP 31,200, no allowances.
  - title: E-mail from HR, 3 November 2025
    text: Tova's employment ended by redundancy on 31 October. Salary unchanged since the consultation. Please run the figure.
  # No birth date: she turned 41 between 13 Mar 2021 and 12 Mar 2022, so the year from 1 Nov 2021 earns 1 or 1.5 (8100 or 8400).
  label: HOLD

- id: vakantie-1
  family: vakantie
  question: Welk bedrag in EUR (bruto) krijgt Jelske Wouterink bij uitdiensttreding voor niet-opgenomen vakantie-uren?
  rules: &vakantie
  - title: Verlofreglement Drukkerij Zwaluwhorst B.V.
    text: |
      Artikel 1 - Toepassing en begrippen
      1.1 Dit reglement geldt voor alle werknemers met een arbeidsovereenkomst. Het geldt niet voor stagiairs en uitzendkrachten.
      1.2 Voltijd is veertig uur per week. De deeltijdfactor is het aantal contracturen per week gedeeld door veertig.
      1.3 Het vakantiejaar is het kalenderjaar.

      Artikel 2 - Opbouw
      2.1 Bij voltijd bedraagt de aanspraak per jaar:
      | Leeftijd op 1 januari | Uren |
      | jonger dan 50 | 192 |
      | 50 tot en met 59 | 216 |
      | 60 en ouder | 240 |
      2.2 Per volledige kalendermaand in dienst wordt een twaalfde opgebouwd, vermenigvuldigd met de deeltijdfactor van die maand. Een onvolledige maand telt niet mee.
      2.3 Tijdens ziekte loopt de opbouw door. Over een volledige kalendermaand onbetaald verlof wordt niets opgebouwd.
      2.4 De totale opbouw van het jaar wordt eenmaal naar boven afgerond op hele uren.

      Artikel 3 - Opname
      3.1 Een vakantiedag kost het aantal uren waarvoor de werknemer die dag is ingeroosterd.
      3.2 Eerste en tweede kerstdag, nieuwjaarsdag, tweede paasdag, Hemelvaartsdag en tweede pinksterdag kosten geen vakantie-uren.
      3.3 Bij tijdig gemelde ziekte tijdens de vakantie worden de ziekte-uren teruggeboekt. Ingetrokken aanvragen en bijzonder verlof, zoals voor een verhuizing of uitvaart, worden niet afgeschreven.
      3.4 Een aanvraag past binnen het saldo als de benodigde uren niet hoger zijn dan de meegenomen uren plus de opbouw over het hele jaar, verminderd met de al opgenomen en al goedgekeurde uren.

      Artikel 4 - Meenemen
      Van het saldo op 31 december gaan ten hoogste veertig uren mee naar het volgende jaar, ongeacht de deeltijdfactor. Het meerdere wordt in januari apart afgerekend en telt daarna niet meer mee.

      Artikel 5 - Einde van het dienstverband
      5.1 Het eindsaldo bestaat uit de meegenomen uren plus de opbouw, verminderd met de opgenomen uren.
      5.2 Een positief saldo wordt uitbetaald tegen het laatst geldende bruto-uurloon, verhoogd met acht procent vakantietoeslag. Ploegentoeslag en reiskosten blijven buiten beschouwing. Het eindbedrag wordt op centen afgerond.
      5.3 Een negatief saldo wordt met het laatste loon verrekend.

      Artikel 6 - Slotbepalingen
      De afdeling Personeelszaken houdt de verlofkaart bij. De werknemer kan deze altijd inzien en meldt onjuistheden zo spoedig mogelijk. Persoonsgegevens worden verwerkt volgens het privacyreglement. Geschillen worden eerst aan de leidinggevende en daarna aan de directie voorgelegd. Dit reglement is vastgesteld met instemming van de ondernemingsraad en vervangt alle eerdere versies.

      Wijziging 1
      Voor de overgang van 2024 naar 2025 en alle latere jaren wordt het maximum in artikel 4 verlaagd tot tweeëndertig uren.
  records:
  - title: Personeelskaart
    text: Jelske Wouterink, geboren 3 maart 1975, in dienst sinds 2017. Contract 32 uur, vanaf 1 mei 2025 vierentwintig uur. Laatste dag in dienst 19 september 2025. Bruto-uurloon EUR 22,50; ploegentoeslag EUR 1,80 per uur. Geen onbetaald verlof.
  - title: Volledige verlofkaart 2025
    text: |
      Saldo op 31 december 2024: 45 uur.
      | Datum | Uren | Soort |
      | 17-20 feb | 32 | vakantie |
      | 10 apr | 8 | verhuizing |
      | 14-23 jul | 48 | vakantie |
      | 12 aug | 3u30 | vakantie |
  - title: E-mail van Personeelszaken, 24 juli 2025
    text: Jelske was gisteren ziek en heeft dat tijdig gemeld. Die acht uur staan nog als vakantie op de kaart.
  # 49 op 1 januari: 16 x (4 x 0,8 + 4 x 0,6) = 89,6 -> 90; 32 + 90 - 75,5 = 46,5 uur x 22,50 x 1,08.
  label: 1129.95
- id: vakantie-2
  family: vakantie
  question: Past de decemberaanvraag van Wiebe Kloosterzand binnen zijn saldo?
  rules: *vakantie
  closed: true
  records:
  - title: Personeelskaart en verlofkaart 2025
    text: |
      Wiebe Kloosterzand, geboren 20 november 1968. In dienst sinds 10 maart 2025, 36 uur: maandag tot en met donderdag, negen uur per dag. Onbetaald verlof van 1 tot en met 30 september.
      | Periode | Status |
      | ma 26 t/m do 29 mei (29 mei is Hemelvaartsdag) | opgenomen |
      | ma 4 t/m do 14 aug | opgenomen |
      | ma 20 t/m do 23 okt | ingetrokken |
  - title: E-mails van Wiebe, 3 november 2025
    text: |
      09.10: Ik wil graag vrij van maandag 22 tot en met donderdag 25 december.
      11.42: Correctie, het wordt donderdag 18 tot en met donderdag 25 december.
  # 8 maanden x 18 x 0,9 = 129,6 -> 130; opgenomen 27 + 72; rest 31; nodig 4 x 9 = 36.
  label: FAIL
- id: vakantie-3
  family: vakantie
  question: Noor Veldhaver werkt heel 2025 twintig uur per week. Past haar aanvraag binnen het saldo?
  rules: *vakantie
  records:
  - title: Volledige verlofkaart 2025, stand 1 december
    text: |
      Noor Veldhaver, geboren 30 december 1964, vast contract sinds 2009. Rooster: maandag tot en met vrijdag vier uur. Geen onbetaald verlof genomen of gepland. Saldo eind 2024: zes uur.
      | Periode | Uren | Toelichting |
      | 3-7 mrt | 20 | vakantie |
      | 7-25 jul | 60 | vakantie |
      | 9 sep | 4 | uitvaart |
      | 13-17 okt | 20 | vakantie |
      | Totaal | 104 | |
      Verder is niets opgenomen of goedgekeurd.
  - title: Aanvraag, 1 december 2025
    text: Graag vrij van maandag 22 tot en met woensdag 31 december. Groet, Noor
  # 60 op 1 januari: 120 + 6 - 100 = 26; nodig 6 dagen x 4 = 24.
  label: PASS

- id: overtime-1
  family: overtime
  question: What overtime pay, in GBP, is due to Casimir Dunnock for the week beginning Monday 9 June 2025?
  rules: &overtime
  - title: Harrowmere Cold Stores - Hours and Overtime Agreement
    text: |
      1. Scope
      This agreement covers hourly paid warehouse employees. Salaried managers and agency workers are outside it. It does not guarantee that overtime will be offered to anyone.

      2. Definitions
      2.1 The pay week begins at 00:00 on Monday. A shift belongs wholly to the day, and the pay week, in which it starts, even when it runs past midnight.
      2.2 "Worked time" is the time from clocking in to clocking out, less the breaks recorded. It is counted to the minute.
      2.3 Holiday, sickness, standby at home and ordinary travel are not worked time, even when paid. Training on site is worked time.
      2.4 The "base rate" excludes freezer allowance, attendance bonus and every other supplement.

      3. Daily overtime
      Worked time in a day is classed as follows.
      | Part of the day's worked time | Class | Multiple of base rate |
      | First eight hours | ordinary | 1 |
      | Over eight, up to eleven hours | daily overtime | 1.5 |
      | Over eleven hours | daily overtime | 2 |

      4. Weekly overtime
      4.1 Ordinary hours above forty in a pay week are weekly overtime, paid at 1.5 times the base rate.
      4.2 Hours already classed as daily overtime do not count towards the forty. No hour is paid twice.
      4.3 Part-time employees have the same thresholds. Saturdays and Sundays attract no premium of their own.

      5. Calculation
      5.1 "Overtime pay" is the whole pay for daily and weekly overtime hours, not just the premium. The weekly total is rounded to the nearest penny.
      5.2 A supervisor's written correction replaces the clock entry. Hours on a timesheet issued by the supervisor need no further authorisation.

      6. Rest
      6.1 There must be at least eleven hours between clocking out of one shift and clocking in to the next.
      6.2 On one occasion in a pay week the rest may be shorter, but not below nine hours, if the supervisor agreed in writing beforehand.
      6.3 A breach of this clause does not reduce pay.

      7. Administration
      Employees must clock for themselves. Lost badges should be reported to the gatehouse. Pay queries go first to the supervisor and then to Payroll, who keep timesheets for six years. Either side may ask for a review of this agreement on three months' written notice. Nothing here affects the grievance procedure.

      Amendment A
      For pay weeks beginning on or after 2 June 2025, "forty" in clause 4 is replaced by "thirty-eight". All other terms continue unchanged.
  records:
  - title: Supervisor's full timesheet, C. Dunnock (hourly warehouse employee)
    text: |
      Base GBP 14.40 an hour; freezer allowance 1.10 an hour.
      | Start day | In | Out | Break |
      | Sun 8 Jun | 22:00 | 06:00 | 30m |
      | Tue 10 Jun | 21:00 | 07:15 | 30m |
      | Wed 11 Jun | 20:00 | 06:00 | 45m |
      | Thu 12 Jun | 22:00 | 06:00 | 30m |
      | Fri 13 Jun | 22:00 | 06:30 | 30m |
      | Sun 15 Jun | 22:00 | 07:00 | 1h |
  - title: E-mail from the supervisor, Friday 13 June 2025
    text: Casimir's Wednesday night shift actually finished at 08:30 yesterday, not 06:00. Break as recorded.
  # Days 9.75, 11.75, 7.5, 8, 8; daily 4.75 at 1.5 and 0.75 at 2; ordinary 39.5 gives 1.5 weekly; 10.875 x 14.40.
  label: 156.60
- id: overtime-2
  family: overtime
  question: Perpetua Lisk's base rate is GBP 15.20 an hour. What is her overtime pay in GBP for the week beginning 19 May 2025?
  rules: *overtime
  records:
  - title: Supervisor's full timesheet, P. Lisk (hourly warehouse employee), issued 3 June 2025
    text: |
      | Day | Entry | Break |
      | 19 May | paid holiday, eight hours | |
      | 20 May | 06:00-16:30 | 45m |
      | 21 May | on-site training 08:00-16:30 | half an hour |
      | 22 May | 06:00-19:15 | 1h45 |
      | 23 May | 14:00-22:30 | 30m |
      | 24 May | 18:00-01:30 | 30m |
      | 25 May | standby at home, four hours, not called | |
  # Days 9.75, 8, 11.5, 8, 7; ordinary 39, under the old 40; (4.75 x 1.5 + 0.5 x 2) x 15.20.
  label: 123.50
- id: overtime-3
  family: overtime
  question: Did the rests between these shifts of Anselm Roake comply with clause 6?
  rules: *overtime
  records:
  - title: Supervisor's full timesheet, A. Roake (hourly warehouse employee), week of 7 July 2025
    text: |
      | Start day | In | Out |
      | Mon 7 Jul | 16:00 | 00:45 |
      | Tue 8 Jul | 10:15 | 19:00 |
      | Wed 9 Jul | 15:00 | 01:30 |
      | Thu 10 Jul | 12:00 | 20:00 |
      | Fri 11 Jul | 07:00 | 15:00 |
  - title: E-mails from the supervisor
    text: |
      4 July 2025: I agree to a short rest for Anselm between his Monday and Tuesday shifts next week.
      11 July 2025: The clock was wrong for Anselm's start yesterday. He clocked in at a quarter to one in the afternoon.
  # Rests 9h30 (agreed beforehand, once), 20h, 11h15 (corrected), 11h.
  label: PASS

- id: interest-1
  family: interest
  question: How much interest, in EUR and excluding the fixed fee, accrued on invoice 4471?
  rules: &interest
  - title: Quillon Packaging - Trade Credit Terms
    text: |
      1. Application
      These terms apply to all sales on account to business customers. They do not apply to consumers or to cash sales. Conditions printed on a customer's purchase order have no effect unless a director accepts them in writing.

      2. Due date
      2.1 An invoice falls due thirty calendar days after the later of the invoice date and the day the goods were delivered to the customer. That later day is not itself counted.
      2.2 Dispatch, or handing goods to a carrier, is not delivery.
      2.3 A due date that falls on a Saturday or Sunday moves to the following Monday. Public holidays do not move it.

      3. Interest
      3.1 Simple interest runs on the unpaid principal, including VAT, for each day from the day after the due date up to and including the day payment is received.
      3.2 The yearly rate is ten per cent. A year is always taken to have 365 days.
      3.3 Interest is not compounded. Only the final total for an invoice is rounded, to the nearest cent.

      4. Payments and credits
      4.1 A payment is received on the day it is credited to our bank account, whatever date appears on the remittance advice.
      4.2 A part payment goes to principal first and reduces the interest-bearing balance from the following day.
      4.3 A payment that the bank returns is treated as never made.
      4.4 A credit note reduces the principal from the invoice date, whenever it is issued.
      4.5 A payment quoting an invoice number is applied to that invoice alone.

      5. Fixed recovery fee
      A fee may be charged once for each late invoice. It is separate from interest and bears none.
      | Principal | Fee |
      | Under EUR 1,000 | EUR 40 |
      | EUR 1,000 to 9,999.99 | EUR 70 |
      | EUR 10,000 or more | EUR 100 |

      6. Disputes
      A query does not stop interest running. If the query is upheld, we issue a credit note. Customers may not set off sums they claim under other contracts.

      7. General
      Goods remain our property until paid for in full. A delay in enforcing these terms is not a waiver of them. If any clause is found unenforceable, the remainder stands. Notices may be sent by e-mail to the address on the account application. We may withdraw credit at any time.

      Amendment of 15 May 2025
      For each day from 1 July 2025 onwards, the rate in clause 3.2 is twelve per cent, including on invoices already overdue. Earlier days remain at the old rate.
  records:
  - title: Invoice 4471 to Brindlecote Foods Ltd
    text: Dated 5 May 2025. Total including VAT EUR 15,100. Signed for at the customer's premises on 8 May.
  - title: Full account statement, 1 May to 31 July 2025
    text: |
      | Date (bank date for payments) | Item | EUR |
      | 5 May | Invoice 4471 | 15,100 |
      | 13 Jun | Payment 4471 | -3,000 |
      | 16 Jun | Payment of 13 Jun returned by bank | 3,000 |
      | 20 Jun | Payment 4471 | -7,300 |
      | 25 Jun | Credit note on 4471 | -500 |
      | 18 Jul | Payment 4471 (remittance dated 15 Jul) | -7,300 |
      | | Closing balance | 0 |
  # Due Sat 7 Jun -> 9 Jun; 14600 x 11 days at 10% = 44; 7300 x 10 days at 10% = 20; 7300 x 18 days at 12% = 43.20.
  label: 107.20
- id: interest-2
  family: interest
  question: On what date does invoice 4610 fall due?
  rules: *interest
  records:
  - title: Invoice 4610 to Ombrey Teas Ltd
    text: Dated 25 July 2025. EUR 2,840 including VAT, on account. Dispatched 28 July. The customer's order says "60 days net"; no director has accepted that.
  - title: E-mails from the carrier
    text: |
      30 July 2025: The Ombrey pallets (4610) were delivered today.
      1 August 2025: Please disregard our last message, which concerned another load. All the 4610 pallets were delivered to Ombrey and signed for yesterday.
  # Delivered 31 Jul; plus 30 days = Sat 30 Aug; moves to Monday.
  label: 2025-09-01
- id: interest-3
  family: interest
  question: How much interest, in EUR and excluding the fixed fee, accrued on invoice 4388?
  rules: *interest
  records:
  - title: Invoice 4388 to Varnhollow Dairies Ltd
    text: Dated 4 March 2025. EUR 10,950 including VAT. Goods left our warehouse with the carrier on 4 March.
  - title: Full account statement, 1 March to 31 May 2025
    text: |
      | Date (bank date for payments) | Item | EUR |
      | 4 Mar | Invoice 4388 | 10,950 |
      | 30 Apr | Payment 4388 | -3,650 |
      | 22 May | Payment 4388 | -7,300 |
      | | Closing balance | 0 |
  # Only dispatch is shown; the delivery date, and so the due date, is unknown.
  label: HOLD

- id: uptime-1
  family: uptime
  question: What service credit, in USD, has Pellam Travel earned for June 2025?
  rules: &uptime
  - title: Norrowgate Hosting - Service Level Schedule
    text: |
      1. Introduction
      This schedule forms part of the hosting agreement and applies to the production service only. Test systems and preview features carry no commitment. Service credits are the customer's sole remedy for unavailability.

      2. Definitions
      2.1 A "month" is a calendar month in UTC. An outage crossing the end of a month is split between the two months.
      2.2 "Downtime" is each minute in which production is wholly unavailable, as shown by either party's log. Overlapping reports are counted once. Slow responses are not downtime.
      2.3 The "monthly fee" is the recurring hosting charge for the month after discounts. It excludes tax, consultancy and one-off charges.

      3. Exclusions
      The following are not downtime:
      (a) maintenance between 01:00 and 04:00 UTC on a Sunday, provided we sent notice at least 72 hours before it began; minutes outside that window always count, and without such notice all the minutes count;
      (b) outages caused by the customer's own configuration or network;
      (c) suspension for non-payment;
      (d) any single outage lasting less than five minutes in all.

      4. Credits
      4.1 The credit depends on total downtime in the month.
      | Downtime in minutes | Share of monthly fee |
      | 45 or fewer | none |
      | 46 to 120 | 5% |
      | 121 to 240 | 10% |
      | 241 or more | 20% |
      4.2 Only one band applies. The credit is rounded to the nearest cent and may not exceed USD 2,500 for a month.

      5. Claims
      5.1 A credit is earned automatically, but is applied to the account only after a claim.
      5.2 A claim is in time if it reaches our service desk by 23:59 UTC on the twentieth day after the last day of the month concerned. Weekends and holidays do not extend this period.
      5.3 Credits are set against a later invoice and cannot be exchanged for cash or transferred to another customer.

      6. Reporting
      We make an incident log available for every month. Each log must state its time zone. A written correction by the author of a log replaces the original entry. The parties will meet quarterly to review performance and planned changes.

      7. General
      Headings are for convenience only. This schedule is confidential and may be varied only in writing. Where it conflicts with marketing material or a status page, this schedule prevails. It ends when the hosting agreement ends, without affecting credits already earned.

      Variation 1
      For June 2025 and later months, the share for 121 to 240 minutes is 12.5%. The other bands are unchanged.
  records:
  - title: Norrowgate complete production log for Pellam, June 2025 (UTC)
    text: |
      | Start | Length | Note |
      | Sun 8 Jun 02:30 | 1h45 | down for maintenance, notice sent 2 Jun |
      | 17 Jun 14:10 | 50m | down, storage fault |
      | 21 Jun 09:00 | 3h | slow but available |
      | 30 Jun 23:20 | 2h40 | down, our router failed |
  - title: Pellam complete outage log for the same period (New York, UTC-4)
    text: |
      | Day | From | To | Note |
      | 17 Jun | 10:30 | 11:20 | production down, host storage fault |
      | 24 Jun | 08:00 | 08:04 | production down |
      | 30 Jun | 19:20 | 22:00 | production down |
  - title: June invoice
    text: Hosting USD 8,400; discount on hosting -600; consultancy 1,200; tax 720; total 9,720.
  # 15 outside the window + 70 merged + 40 before midnight UTC = 125 minutes; 12.5% x 7800.
  label: 975.00
- id: uptime-2
  family: uptime
  question: What service credit, in USD, has Istrey Books earned for May 2025? Its monthly fee is USD 6,000.
  rules: *uptime
  records:
  - title: Complete production outage log for May 2025, agreed by both parties (UTC)
    text: |
      | Start | Length | Note |
      | 6 May 11:05 | 55m | down, Norrowgate database fault |
      | Sun 18 May 01:15 | 1h45 | down for maintenance |
  - title: Norrowgate internal change ticket, 9 May 2025
    text: Maintenance approved for 18 May at 01:15 UTC. The customer notice is drafted; Odile is to send it next week.
  # Nothing shows whether or when notice was sent: 55 minutes (300) or 160 minutes (600).
  label: HOLD
- id: uptime-3
  family: uptime
  question: Was Corvane Studio's claim for July in time?
  rules: *uptime
  records:
  - title: Claim e-mail
    text: |
      Sent 20 August 2025, 17:25 Los Angeles time (UTC-7), to the Norrowgate service desk.
      This is our first and only claim for July 2025. Production was down for 2h10 on 29 July. I meant to send this yesterday, sorry.
  - title: Service desk note
    text: Corvane's claim arrived two minutes after it was sent. The outage is confirmed.
  # Arrived 00:27 UTC on 21 Aug; the deadline was 23:59 UTC on 20 Aug.
  label: FAIL

- id: sickness-1
  family: sickness
  question: Has Bettany Croy reached an attendance review trigger on 15 September 2025?
  as_of: 2025-09-15
  rules: &sickness
  - title: Aldermoss Housing - Attendance Policy
    text: |
      1. Our approach
      We recognise that everyone is sometimes unwell. A review is a supportive conversation and is not a disciplinary sanction. This policy applies to all employees, including those on probation, but not to contractors or volunteers.

      2. Definitions
      2.1 The "review period" is the twelve months ending on, and including, the day of assessment. For an assessment on 10 March, it starts on 11 March of the previous year.
      2.2 A "sick day" is a day on which the employee was due to work and was wholly absent through sickness. A day on which the employee attended and then went home is not counted.
      2.3 A "spell" is an unbroken run of sick days. Non-working days do not break a spell.
      2.4 Where a spell straddles the start of the review period, it counts as a spell, but only its days inside the period count as sick days.

      3. Triggers
      3.1 A trigger is reached when either figure in the table is met or exceeded in the review period.
      | Working days a week | Sick days | Spells |
      | Five | 10 | 4 |
      | Four | 8 | 4 |
      | Three or fewer | 6 | 4 |
      3.2 The length of the working day is irrelevant.

      4. Absence left out
      The following count neither as days nor as spells:
      (a) sickness related to pregnancy;
      (b) absence caused by an injury at work entered in the accident book;
      (c) medical appointments, bereavement leave and time off to care for a dependant.
      An absence is treated as ordinary sickness unless the record gives one of these reasons.

      5. The review meeting
      5.1 The meeting must be held no later than the tenth office day after the day on which the employee returns from the absence that caused a trigger to be reached. The day of return is not counted.
      5.2 Office days are Monday to Friday, except days on which the office is closed.
      5.3 The employee may bring a colleague or union representative.

      6. Records and confidentiality
      Employees should telephone their manager before their normal start time. A fit note is needed after seven calendar days, although its absence does not alter the count. HR may correct the register in writing. Health information is shared only with those who need it. This policy is not contractual and is reviewed every two years.

      Amendment, effective for assessments from 1 January 2025
      Two spells with the same cause count as one spell if the second begins no more than seven calendar days after the last day of the first. Their sick days all still count.
  records:
  - title: Full absence register, B. Croy (works Monday to Thursday), 1 September 2024 to 15 September 2025
    text: |
      | From | To | Reason |
      | Wed 11 Sep 2024 | Tue 17 Sep | flu |
      | Thu 16 Jan 2025 | Mon 20 Jan | stomach bug |
      | Tue 8 Apr | Tue 8 Apr | child ill |
      | Mon 2 Jun | Tue 3 Jun | migraine |
      | Mon 9 Jun | Mon 9 Jun | migraine |
      | Wed 20 Aug | Wed 20 Aug | went home at eleven, headache |
  # From 16 Sep 2024: 2 + 2 + 2 + 1 = 7 days (under 8); June spells link, so 3 spells (under 4).
  label: FAIL
- id: sickness-2
  family: sickness
  question: What is the last date on which Osric Tamblin's review meeting may be held?
  as_of: 2025-08-18
  rules: *sickness
  records:
  - title: Full absence register, O. Tamblin (works Monday to Friday), from hire on 2 September 2024 to date
    text: |
      | From | To | Reason |
      | 4 Nov 2024 | 7 Nov | chest infection |
      | 10 Feb 2025 | 21 Feb | fell from a ladder at work, accident book entry 31 |
      | 13 May | 14 May | cold |
      | 7 Aug | 11 Aug | tonsillitis |
  - title: E-mail from HR, Thursday 14 August 2025
    text: Correction to the register. Osric was still off with tonsillitis all of Tuesday and came back yesterday morning. For planning, our only office closure in August or September is Monday 25 August.
  # 4 + 2 + 4 = 10 days; back 13 Aug; office days 14, 15, 18-22, 26, 27, 28.
  label: 2025-08-28
- id: sickness-3
  family: sickness
  question: Has Linnea Farrowgate reached an attendance review trigger on 30 June 2025?
  as_of: 2025-06-30
  rules: *sickness
  records:
  - title: Staff card
    text: Linnea Farrowgate, employee since April 2019. Works Monday to Friday. Moved from Repairs to Lettings on 1 November 2024.
  - title: Lettings team absence sheet, 1 November 2024 to 30 June 2025
    text: |
      | Name | From | To | Reason |
      | Farrowgate | 2 Dec | 5 Dec | flu |
      | Farrowgate | 11 Mar | 12 Mar | cold |
      | Farrowgate | 19 May | 20 May | back pain |
      Total for Farrowgate: eight days, three spells.
  # 8 days and 3 spells shown, but July to October 2024 is not covered; one more spell would trigger.
  label: HOLD

- id: insurance-1
  family: insurance
  question: How much is payable, in GBP, on Wrenfield Design's claim?
  rules: &insurance
  - title: Tessaly Mutual - Office Contents Wording
    text: |
      Section 1. Cover
      We insure contents that you own, at the premises in your schedule, against fire, escape of water and theft during the period of insurance. Please read this wording together with the schedule and keep both in a safe place.

      Section 2. What is not covered
      We do not pay for:
      (a) property that is leased, borrowed or owned by employees;
      (b) wear and tear, or electrical breakdown;
      (c) loss of data or loss of business;
      (d) the cost of preparing a claim.

      Section 3. Theft conditions
      3.1 Theft is covered only if entry was forced and the theft was reported to the police within 48 hours of its discovery. If either condition is not met, nothing is payable.
      3.2 Telling us, your broker or your landlord is not a report to the police.

      Section 4. Valuation
      4.1 We start from the price you paid for each item, less any refund from the seller. The cost of a replacement is not used.
      4.2 We deduct straight-line depreciation for each complete year between purchase and loss.
      | Class | Each complete year | Greatest deduction |
      | Computers and electronics | 20% | 80% |
      | Furniture | 10% | 60% |
      | Stock and stationery | none | none |
      4.3 Where an item can be repaired, its value is the lower of the repair cost and its depreciated value.

      Section 5. Limits and excess
      5.1 The steps are taken in this order: value each item; apply the single item limit; add the items together; deduct the excess; apply the claim limit.
      5.2 The single item limit is GBP 2,000.
      5.3 The excess is GBP 250, deducted once for each event.
      5.4 The claim limit is GBP 7,500. A settlement is never below zero.
      5.5 All figures are taken as stated, with no adjustment for VAT.

      Section 6. Making a claim
      List every item on the claim form. A written correction replaces the earlier figure. Keep damaged items until we have had the opportunity to inspect them. We may appoint a loss adjuster at our own expense, and may pursue in your name anyone responsible for the loss.

      Section 7. Complaints and privacy
      If you are unhappy with our service, write to the Members' Secretary, who will reply within eight weeks. We may share claim details with other insurers to prevent fraud. Nobody but you has rights under this policy.

      Endorsement E1
      For losses occurring on or after 1 March 2025, the excess for escape of water is GBP 500. The excess for other causes is unchanged.
  records:
  - title: Claim form, Wrenfield Design
    text: |
      Policy in force for all of 2025. A pipe burst at the insured premises on 14 April 2025. Items are ours and beyond repair unless noted.
      | Item | Bought | Paid GBP | Note |
      | Server | 20 Apr 2023 | 3,200 | |
      | Laptop | 2 Feb 2022 | 1,450 | new one costs 1,700 |
      | Oak table | 1 Jun 2016 | 1,800 | repair quoted at 850 |
      | Copier | 9 Jan 2024 | 2,100 | leased from Dallow Finance |
      | Paper stock | 3 Mar 2025 | 315.50 | |
  - title: E-mail from Wrenfield, 17 April 2025
    text: I forgot that the shop refunded a hundred and fifty pounds of the laptop's price a week after we bought it.
  # Server 2560 -> 2000; laptop 1300 x 0.4 = 520; table 720; stock 315.50; copier excluded; less 500.
  label: 3055.50
- id: insurance-2
  family: insurance
  question: How much is payable, in GBP, on Halloway Survey's claim?
  rules: *insurance
  records:
  - title: Claim form, Halloway Survey, 10 June 2025
    text: |
      Policy in force for all of 2025. Break-in at the insured premises early yesterday, discovered at 07:30 that morning. Rear door forced. Both items are ours.
      | Stolen | Bought | Paid GBP |
      | Laptop | 5 Jan 2024 | 1,500 |
      | Projector | 12 Aug 2022 | 900 |
  - title: E-mail from the landlord, 13 June 2025
    text: Thanks for reporting the break-in to us within the hour. Our incident number is CR-20418. The jemmied door has been replaced, and the police have been seen patrolling the estate this week.
  # No record shows a police report or says there was none; 1490 if made in time, otherwise 0.
  label: HOLD
- id: insurance-3
  family: insurance
  question: The fire was on 20 February 2025. How much is payable to Sedgwhistle Audio, in GBP?
  rules: *insurance
  records:
  - title: Claim form, Sedgwhistle Audio
    text: |
      Policy in force for all of 2025. Fire at the insured premises. All items destroyed; all ours unless noted.
      | Item | Bought | Price each (GBP thousands) |
      | Three computers | 1 Mar 2023 | 2.4 |
      | One electronic mixer | 10 Jan 2019 | 4.5 |
      | Four desks | 15 Feb 2021 | 0.35 |
      | One tablet, the receptionist's own | 6 Dec 2024 | 0.6 |
  - title: E-mail from Sedgwhistle, 4 March 2025
    text: Please amend the form. Only two desks were destroyed; the other two are undamaged.
  # 3 x 1920 + 900 + 2 x 210 = 7080; less 250; under the claim limit.
  label: 6830.00

- id: quorum-1
  family: quorum
  question: Was the general meeting of 12 June 2025 quorate when it opened?
  rules: &quorum
  - title: Larchmead Growers Co-operative - Standing Orders for General Meetings
    text: |
      1. Application
      These orders govern annual and special general meetings. They do not govern the board or its committees. Accidental failure to send notice to a member does not invalidate a meeting.

      2. Membership
      2.1 A "voting member" is a full member who is not suspended on the day of the meeting.
      2.2 Associates, employees who are not full members, and guests may attend but are never counted as present for the quorum.
      2.3 Each voting member counts once, whatever the size of their holding.

      3. Quorum
      3.1 A meeting is quorate when both requirements are met.
      | Requirement | Minimum |
      | Voting members present or represented by valid proxy | one quarter of all voting members, rounded up |
      | Voting members present | eight |
      3.2 "Present" means in the room. The chair counts if a voting member.
      3.3 A quorum is needed at the opening and at each vote. A member who has left is no longer counted, nor are the proxies that member holds.

      4. Proxies
      4.1 A proxy is valid only if given by a voting member on a signed form received by the Secretary at least 48 hours before the advertised start. The date of signing or posting is not the date of receipt.
      4.2 The holder must be a voting member who is present.
      4.3 No holder, including the chair, may represent more than two other members. Where more forms name the same holder, the first two valid forms received are used.
      4.4 A proxy lapses while the member who gave it is present.
      4.5 A proxy cannot be passed on to another holder.
      4.6 Apologies for absence are not proxies.

      5. Want of a quorum
      If no quorum is present within half an hour of the advertised start, the meeting stands adjourned to a date fixed by the board. Members may continue to talk informally, but no resolution may be passed. A declaration by the chair does not cure the lack of a quorum.

      6. Minutes and papers
      The Secretary keeps the register, the attendance list and the proxy forms, and may correct them in writing. Members may inspect them at the registered office on reasonable notice. Draft minutes are circulated within four weeks. These orders may be changed only by a general meeting, and the registered rules prevail over them in any conflict.

      Amendment adopted 20 November 2024
      For meetings from 1 January 2025, a member attending by live video link is "present" for every purpose of these orders. A member joining by telephone alone is not.
  records:
  - title: Secretary's attendance list and complete proxy register
    text: |
      Advertised start and opening: 12 June 2025, 19:00. Register today: sixty-three names, of which nine are associates; of the full members, two are suspended (neither attended nor gave a proxy).
      At opening, in the room: Arkle, Bexon, Cardle, Dray, Elphin, Foss, Garrow (all voting members) and Hemsley (associate). By live video: Ince, Jarrow. By telephone: Kell. Those three are voting members.
      All forms are signed and from voting members.
      | From | Holder | Received |
      | Lomax | Arkle | 5 Jun |
      | Mabey | Arkle | 6 Jun |
      | Nuttle | Arkle | 7 Jun |
      | Orrin | Ince | 10 Jun 18:30 |
      | Pask | Dray | 11 Jun 09:00 |
      | Quill | Foss | 10 Jun 20:15 |
  - title: E-mail from the Secretary, 13 June 2025
    text: One correction to yesterday's papers. Pask's form reached me on 9 June at 09:00; the 11th was when I filed it.
  # 52 voting, 13 needed; 9 present + Lomax, Mabey, Orrin, Pask = 13.
  label: PASS
- id: quorum-2
  family: quorum
  question: The vote on the new barn was taken at 20:40. Was the meeting quorate for that vote?
  rules: *quorum
  closed: true
  records:
  - title: Minutes, 18 September 2025
    text: |
      Advertised start and opening 19:00. There are forty-nine voting members, and everyone named in these minutes is one.
      In the room at opening: Arkle (chair), Bexon, Cardle, Dray, Elphin, Foss, Garrow, Ince, Jarrow, Kell.
      Signed proxies, all received 12 September: Lomax and Mabey to Bexon; Nuttle and Orrin to Dray; Pask to Foss.
      Pask arrived in person at half past seven. Dray left 1h25 after the opening and did not return, handing her forms to Cardle. Apologies: Quill. The chair declared the meeting quorate throughout.
  # 13 needed; Dray left at 20:25; 10 present including Pask + Bexon's 2 proxies = 12.
  label: FAIL
- id: quorum-3
  family: quorum
  question: Was the general meeting of 20 March 2025 quorate when it opened?
  rules: *quorum
  records:
  - title: Secretary's attendance list and proxy list
    text: |
      Advertised start and opening: 20 March 2025, 18:30. Voting members today: forty-six. Everyone named below is one.
      In the room: Arkle, Bexon, Cardle, Dray, Elphin, Foss, Garrow, Ince. By live video: Jarrow. Nobody else attended. There are three forms only.
      | From | Holder | Signed | Note |
      | Lomax | Arkle | 10 Mar | received 12 Mar |
      | Mabey | Bexon | 11 Mar | received 14 Mar |
      | Nuttle | Foss | 14 Mar | posted 15 Mar, on file at the meeting |
      Total attending or represented: twelve.
  # 12 needed; 9 present + 2 valid proxies = 11; when Nuttle's form was received is not shown.
  label: HOLD
